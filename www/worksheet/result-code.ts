// A result as the text of a link, and back. docs/class.md gives the format. It has only small
// letters and digits, which nothing escapes, and it shows where it ends, whatever follows it.
import { checksum } from "../game/checksum.ts";
import { KEY_USES, STARTS } from "./attempt.ts";
import { letterOf, type Marks } from "./marks.ts";
import { nameProblem, type Result, tidyName } from "./result.ts";

/** With the longest name, the link is then about 1,000 characters long. */
export const MOST_LINKED_CELLS = 500;

const MARK_DIGITS = [undefined, "W", "L"] as const;
/** A cell's first try and its mark now, as two digits in base 3. */
const CELL_LETTERS = "abcdefghi";
const CODE =
  /(v1z(\d{1,16})z(\d{1,9})z([01])([0-3])([0-2])([1-9]\d{0,15})z([a-i]+)z((?:[\da-f]{2})+)z)([a-z\d]{6})/;

export function writeResult(result: Result): string {
  const { rules, last, first, marks, id, handIns, key, start } = result;
  const digit = (mark?: string) => MARK_DIGITS.indexOf(mark ? letterOf(mark) : undefined);
  const cells = Array.from(
    { length: last },
    (_, at) => CELL_LETTERS[3 * digit(first[at + 1]) + digit(marks[at + 1])],
  );
  const flags = [+rules.misere, KEY_USES.indexOf(key), STARTS.indexOf(start), rules.minDivisor];
  const name = Array.from(new TextEncoder().encode(result.name), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  const body = `v1z${id}z${handIns}z${flags.join("")}z${cells.join("")}z${name.join("")}z`;
  return body + checksum(body);
}

/** The first result in `text`, whatever breaks it up, or null unless it is as it was written. */
export function readResult(text: string): Result | null {
  const [, body, id, handIns, misere, key, start, min, cells = "", hex = "", sum] =
    CODE.exec(text.replace(/[^a-z\d]/gi, "").toLowerCase()) ?? [];
  if (!body || checksum(body) !== sum) return null;
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
  const name = tidyName(new TextDecoder().decode(bytes));
  const minDivisor = Number(min);
  if (cells.length > MOST_LINKED_CELLS || nameProblem(name) || !Number.isSafeInteger(minDivisor)) {
    return null;
  }
  function marks(place: number): Marks {
    const found: Record<number, Marks[string]> = {};
    for (let n = 1; n <= cells.length; n++) {
      const mark = MARK_DIGITS[Math.floor(CELL_LETTERS.indexOf(cells.charAt(n - 1)) / place) % 3];
      if (mark) found[n] = `${mark} checked`;
    }
    return found;
  }
  return {
    rules: { minDivisor, misere: misere === "1" },
    last: cells.length,
    name,
    id: Number(id),
    handIns: Number(handIns),
    first: marks(3),
    marks: marks(1),
    key: KEY_USES[Number(key)] ?? "opened",
    start: STARTS[Number(start)] ?? "fresh",
  };
}

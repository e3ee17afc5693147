// A result as the text of a link, and back. docs/formats.md gives the format. It has only small
// letters and digits, which mail does not escape, and its checksum shows where it ends.

import { computeChecksum } from "../game/checksum.ts";
import { LONGEST_TABLE } from "../game/table-settings.ts";
import { readHex, writeHex } from "./hex.ts";
import { getMark, type Marks } from "./marks.ts";
import { isName, parseClassName, tidyName } from "./names.ts";
import type { Result } from "./result.ts";
import { LEAST_ID } from "./sheet.ts";

/** With the longest names for the pupil and the class, the link then still fits a QR code. */
export const MOST_LINKED_CELLS = 500;

const MARK_DIGITS = [undefined, "W", "L"] as const;
/** One letter for each cell, at index 3 × its first try + its mark now (see MARK_DIGITS). */
const CELL_LETTERS = "abcdefghi";
const CODE =
  /(v1z(\d{1,16})z(\d{1,9})z([01])([0-3])[0-2]([1-9]\d{0,15})z([a-i]+)z([\da-f]+)(?:y([\da-f]+))?z)([a-z\d]{6})/;

export function writeResult(result: Result): string {
  const { rules, last, className, first, marks, id, handIns, sawKey } = result;
  const toDigit = (mark?: string) => MARK_DIGITS.indexOf(mark ? getMark(mark) : undefined);
  const cells = Array.from(
    { length: last },
    (_, at) => CELL_LETTERS[3 * toDigit(first[at + 1]) + toDigit(marks[at + 1])],
  );
  const flags = [+rules.misere, +sawKey, 0, rules.minDivisor];
  const names = writeHex(tidyName(result.name)) + (className ? `y${writeHex(className)}` : "");
  const body = `v1z${id}z${handIns}z${flags.join("")}z${cells.join("")}z${names}z`;
  return body + computeChecksum(body);
}

/** The first result in `text`, even across line breaks. Null if its code is cut or changed. */
export function readResult(text: string): Result | null {
  const [, body, id, handIns, misere, key, min, cells = "", nameHex, classHex, sum] =
    CODE.exec(text.replace(/[^a-z\d]/gi, "").toLowerCase()) ?? [];
  if (!body || computeChecksum(body) !== sum) return null;
  const [name, className] = [tidyName(readHex(nameHex)), parseClassName(readHex(classHex))];
  const areSafe = [id, min].map(Number).every(Number.isSafeInteger);
  if (cells.length > LONGEST_TABLE || !isName(name) || className === null || !areSafe) return null;
  function readMarks(place: number): Marks {
    const found: Record<number, Marks[string]> = {};
    for (let n = 1; n <= cells.length; n++) {
      const mark = MARK_DIGITS[Math.floor(CELL_LETTERS.indexOf(cells.charAt(n - 1)) / place) % 3];
      if (mark) found[n] = `${mark} checked`;
    }
    return found;
  }
  return {
    rules: { minDivisor: Number(min), misere: misere === "1" },
    last: cells.length,
    className,
    name,
    id: makeIdUnique(Number(id), name),
    handIns: Number(handIns),
    first: readMarks(3),
    marks: readMarks(1),
    sawKey: key === "1" || key === "2",
  };
}

/** In 0.3.0, whose ids are low, two pupils can share an id and differ only in name. */
export function makeIdUnique(id: number, name: string): number {
  return id < LEAST_ID ? deriveId(`${id} ${name}`) : id;
}

/** An id that is always the same for the same text. */
export function deriveId(text: string): number {
  return LEAST_ID + Number.parseInt(computeChecksum(text), 36);
}

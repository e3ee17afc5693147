// Solved puzzles as the text of a link, and back. docs/formats.md gives the format.
import { sealed, unsealed } from "../game/checksum.ts";
import { addDays, daysBetween, isDate } from "./dates.ts";
import { LADDER_IDS } from "./ladder.ts";
import { hasStar, type Progress } from "./progress.ts";

/** About 49 years of daily puzzles. */
const LONGEST_PROGRESS_LINK = 6000;
/** Each stands for three puzzles. Capitals are not used, since mail can change them. */
const LETTERS = "abcdefghijklmnopqrstuvwxyz0";
/** A longer gap is shorter to write as a new date. */
const LONGEST_GAP = 30;
/** The digits in base 3. */
const [UNSOLVED, SOLVED, STARRED] = [0, 1, 2];

function lettersFor(ids: readonly string[], progress: Progress): string {
  const digits = ids.map((id) =>
    hasStar(progress[id]) ? STARRED : progress[id]?.solved ? SOLVED : UNSOLVED,
  );
  const threes = digits.join("").match(/.{1,3}/g) ?? [];
  return threes.map((three) => LETTERS[Number.parseInt(three.padEnd(3, "0"), 3)]).join("");
}

export function writeProgress(progress: Progress): string {
  const spans: { first: string; last: string }[] = [];
  for (const date of Object.keys(progress).filter(isDate).sort()) {
    if (!progress[date]?.solved) continue;
    const span = spans.at(-1);
    if (span && daysBetween(span.last, date) <= LONGEST_GAP) span.last = date;
    else spans.push({ first: date, last: date });
  }
  const written = spans.map(({ first, last }) => {
    const dates = Array.from({ length: daysBetween(first, last) + 1 }, (_, at) =>
      addDays(first, at),
    );
    return first.replaceAll("-", "") + lettersFor(dates, progress);
  });
  return sealed([lettersFor(LADDER_IDS, progress), ...written].join("-"));
}

export const DAMAGED_PROGRESS =
  "This link of progress was cut off or changed on its way, so nothing was added. Copy it again, whole.";

/** Null if the code is damaged. Spaces may break it, as in a pasted mail, and words may follow it. */
export function readProgress(text: string): Progress | null {
  const words = text
    .slice(0, LONGEST_PROGRESS_LINK)
    .toLowerCase()
    .split(/[^\w-]+/);
  const whole = words.map((_, at) => unsealed(words.slice(0, at + 1).join(""))).find(Boolean);
  if (!whole || !/^[a-z0]+(-\d{8}[a-z0]+)*$/.test(whole)) return null;
  const [ladder = "", ...spans] = whole.split("-");
  const solved = solvedIn(ladder, (at) => LADDER_IDS[at]);
  for (const span of spans) {
    const first = span.replace(/^(....)(..)(..).*/, "$1-$2-$3");
    if (!isDate(first)) return null;
    solved.push(...solvedIn(span.slice(8), (at) => addDays(first, at)));
  }
  return Object.fromEntries(solved);
}

function solvedIn(letters: string, idAt: (at: number) => string | undefined) {
  const digits = [...letters].flatMap((letter) =>
    [...LETTERS.indexOf(letter).toString(3).padStart(3, "0")].map(Number),
  );
  return digits.flatMap((digit, at): [string, Progress[string]][] => {
    const id = digit === UNSOLVED ? undefined : idAt(at);
    return id ? [[id, digit === STARRED ? { solved: 1 } : { solved: 1, helped: 1 }]] : [];
  });
}

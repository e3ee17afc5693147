// Writes solved puzzles as the code in a link, and reads it back. docs/formats.md gives the format.
import { computeChecksum } from "../game/checksum.ts";
import { undoEscapes } from "../game/link-fields.ts";
import { addDays, countDaysBetween, isDate } from "./dates.ts";
import { LADDER_IDS } from "./ladder.ts";
import { hasStar, type Progress, type PuzzleRecord } from "./progress.ts";

/** In characters: about 49 years of daily puzzles. */
export const LONGEST_PROGRESS_LINK = 6000;
/** Each stands for three puzzles. Capitals are not used, since mail can change them. */
const LETTERS = "abcdefghijklmnopqrstuvwxyz0";
/** In days. After a longer gap, writing a new date takes less room than filling the gap. */
const LONGEST_GAP = 30;
/** The digits in base 3. */
const [UNSOLVED, SOLVED, STARRED] = [0, 1, 2];

function writeLetters(ids: readonly string[], progress: Progress): string {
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
    if (span && countDaysBetween(span.last, date) <= LONGEST_GAP) span.last = date;
    else spans.push({ first: date, last: date });
  }
  const written = spans.map(({ first, last }) => {
    const dates = Array.from({ length: countDaysBetween(first, last) + 1 }, (_, at) =>
      addDays(first, at),
    );
    return first.replaceAll("-", "") + writeLetters(dates, progress);
  });
  const body = [writeLetters(LADDER_IDS, progress), ...written].join("-");
  return `${body}-${computeChecksum(body)}`;
}

export type LinkProblem = "notALink" | "tooLong" | "damaged";

/** Why `readProgress` gave null for `text`. */
export function findLinkProblem(text: string): LinkProblem {
  return text.length > LONGEST_PROGRESS_LINK ? "tooLong" : "damaged";
}

/** Reads the code that `text` begins with. Null if the code is damaged or too long. */
export function readProgress(text: string): Progress | null {
  // Mail breaks a long link with spaces and ">".
  const code = text
    .toLowerCase()
    .replace(/[^a-z\d-]/g, "")
    .slice(0, LONGEST_PROGRESS_LINK);
  const [, body, sum] = /^([a-z0]+(?:-\d{8}[a-z0]+)*)-(.{6})/.exec(code) ?? [];
  if (!body || computeChecksum(body) !== sum) return null;
  const [ladder = "", ...spans] = body.split("-");
  const solved = readLetters(ladder, (at) => LADDER_IDS[at]);
  for (const span of spans) {
    const first = span.replace(/^(....)(..)(..).*/, "$1-$2-$3");
    if (!isDate(first)) return null;
    solved.push(...readLetters(span.slice(8), (at) => addDays(first, at)));
  }
  return Object.fromEntries(solved);
}

/** Merges every progress link in a paste. `problem` is that of the first link that was refused. */
export function readPastedProgress(paste: string): {
  progress: Progress | null;
  problem: LinkProblem | null;
} {
  const [before = "", ...links] = undoEscapes(paste)
    .replace(/[\s>]/g, "")
    .split(/progress=/i);
  const codes = links.length > 0 ? links : [before];
  const found = codes.map(readProgress);
  const progress: Record<string, PuzzleRecord> = {};
  for (const [id, record] of found.flatMap((each) => Object.entries(each ?? {}))) {
    if (!hasStar(progress[id])) progress[id] = record;
  }
  const refused = codes[found.indexOf(null)];
  const problem =
    refused === undefined ? null : links.length > 0 ? findLinkProblem(refused) : "notALink";
  return { progress: found.some(Boolean) ? progress : null, problem };
}

function readLetters(letters: string, findId: (at: number) => string | undefined) {
  const digits = [...letters].flatMap((letter) =>
    [...LETTERS.indexOf(letter).toString(3).padStart(3, "0")].map(Number),
  );
  return digits.flatMap((digit, at): [string, PuzzleRecord][] => {
    const id = digit === UNSOLVED ? undefined : findId(at);
    return id ? [[id, digit === STARRED ? { solved: 1 } : { solved: 1, helped: 1 }]] : [];
  });
}

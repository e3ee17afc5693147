// Results as pupils would send them, for the tests of what a teacher does with them.
import { CLASSIC } from "../../www/game/rules.ts";
import { describeResult } from "../../www/worksheet/result.ts";
import { deriveId, writeResult } from "../../www/worksheet/result-code.ts";

/** The classic sheet, marked by parity except at the numbers in `wrong`. */
function marksWrongAt(wrong, last) {
  const mark = (n) => ((n % 2 === 0) !== wrong.includes(n) ? "W checked" : "L checked");
  return Object.fromEntries(Array.from({ length: last }, (_, at) => [at + 1, mark(at + 1)]));
}

/** A pupil who was `wrong` at some numbers at first, and has them all right now. */
export function resultFor(name, { wrong = [], last = 30, ...changes } = {}) {
  const [first, marks] = [marksWrongAt(wrong, last), marksWrongAt([], last)];
  const usual = { rules: CLASSIC, className: "", id: deriveId(name), handIns: 1, sawKey: false };
  return { ...usual, name, last, first, marks, ...changes };
}

export const hashOf = (result) => `#result=${writeResult(result)}`;

export const messageOf = (result) =>
  `${describeResult(result)} https://school.example/game/${hashOf(result)}`;

/** What `findResults` gives when nothing is damaged. */
export const foundWhole = (results) => ({ results, damaged: 0, senders: [], isTooLong: false });

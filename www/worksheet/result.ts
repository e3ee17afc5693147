// What a pupil hands in, and the words for it.
import { winTable } from "divisor-game";
import { numeral } from "../game/words.ts";
import type { Attempt } from "./attempt.ts";
import { graded, type Marks } from "./marks.ts";
import { type Sheet, sheetName } from "./sheet.ts";

const LONGEST_NAME = 60;
export const LEAST_ID = 2 ** 32;

export interface Result extends Sheet, Attempt {
  /** How often this pupil has handed this sheet in, so that the latest result can be told. */
  handIns: number;
}

export const KEY_WORDS: Record<Attempt["key"], string> = {
  unopened: "not opened",
  opened: "opened",
  earlier: "opened before Clear",
  blank: "opened while blank",
};
const START_WORDS = { fresh: "", cleared: " after Clear", inherited: " over another’s marks" };

export function resultFrom(sheet: Sheet, attempt: Attempt, handIns: number): Result {
  return { ...sheet, ...attempt, name: tidyName(attempt.name), handIns };
}

/** On one line, and with nothing that would turn the text after it round. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return name.trim().normalize();
}

export function nameProblem(name: string): string | null {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return "Type your name first.";
  if ([...name].length > LONGEST_NAME) return `A name can have at most ${LONGEST_NAME} characters.`;
  return null;
}

/** "27 of 30", for the first try and for now. */
export function scoresOf(result: Result, wins = winTable(result.last, result.rules)) {
  const score = (marks: Marks) =>
    `${numeral(graded(marks, wins).right)} of ${numeral(result.last)}`;
  return { first: score(result.first) + START_WORDS[result.start], now: score(result.marks) };
}

export function resultLine(result: Result): string {
  const { first, now } = scoresOf(result);
  return `${result.name}: ${sheetName(result)}. First try ${first}, now ${now}. Key ${KEY_WORDS[result.key]}.`;
}

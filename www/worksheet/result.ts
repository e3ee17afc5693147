// A result is a copy of a sheet as it was handed in.
import { winTable } from "divisor-game";
import { formatNumber } from "../words/format.ts";
import { gradeMarks, type Marks } from "./marks.ts";
import type { Sheet } from "./sheet.ts";
import { nameWorksheet, type Worksheet } from "./worksheet.ts";

export type Result = Worksheet & Omit<Sheet, "isClosed">;

/** "27 of 30", for the first try and for now. */
export function scoreResult(result: Result, wins = winTable(result.last, result.rules)) {
  const score = (marks: Marks) =>
    `${formatNumber(gradeMarks(marks, wins).right)} of ${formatNumber(result.last)}`;
  return { first: score(result.first), now: score(result.marks) };
}

export function describeResult(result: Result): string {
  const { first, now } = scoreResult(result);
  const key = result.sawKey ? " Saw the key." : "";
  return `${result.name}: ${nameWorksheet(result)}. First try ${first}, now ${now}.${key}`;
}

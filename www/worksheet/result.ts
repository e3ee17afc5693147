// A result is a copy of a sheet as it was handed in.
import { winTable } from "divisor-game";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { gradeMarks } from "./marks.ts";
import type { Sheet } from "./sheet.ts";
import { nameWorksheet, type Worksheet } from "./worksheet.ts";

export type Result = Worksheet & Sheet;

/** How many marks were right at the first try, and how many are right now. */
export function scoreResult(result: Result, wins = winTable(result.last, result.rules)) {
  return { first: gradeMarks(result.first, wins).right, now: gradeMarks(result.marks, wins).right };
}

export function describeResult(result: Result): string {
  const { name, last, sawKey } = result;
  const worksheet = nameWorksheet(result);
  return joinSentences(
    say("worksheet-result-message", { name, worksheet, last, ...scoreResult(result) }),
    sawKey && say("worksheet-result-saw-key"),
  );
}

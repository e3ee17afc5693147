import { winTable } from "divisor-game";
import { rulesSuffix } from "../game/rules.ts";
import { blanksIn, graded } from "../worksheet/marks.ts";
import { KEY_WORDS, type Result } from "../worksheet/result.ts";
import { type Sheet, sheetName } from "../worksheet/sheet.ts";

/** Without it, Excel reads accents in the computer's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
const HEADER =
  "name,first_try,now,out_of,key,cleared,wrong_at_first_try,worksheet," +
  "name_as_text,wrong_as_text,blank_as_text,inherited";

/** Quoted, and with an apostrophe before whatever a spreadsheet would take for a formula. */
function textCell(text: string): string {
  const guard = /^[\s\p{Cf}]*[=+\-@]/u.test(text.normalize("NFKC")) ? "'" : "";
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

export function classCsv(sheet: Sheet, results: readonly Result[]) {
  const wins = winTable(sheet.last, sheet.rules);
  const rows = results.map(({ name, first, marks, key, start }) => {
    const { right, wrong } = graded(first, wins);
    const began = (how: typeof start) => (start === how ? "yes" : "no");
    const texts = [KEY_WORDS[key], began("cleared"), wrong.join(", "), sheetName(sheet)];
    // Bare, a spreadsheet takes "007" for a number, and "4, 9, 25" for a date.
    const lists = [wrong, blanksIn(first, sheet.last)].map((list) => `[${list.join(", ")}]`);
    const cells = [...texts, `“${name}”`, ...lists, began("inherited")].map(textCell);
    return [textCell(name), right, graded(marks, wins).right, sheet.last, ...cells];
  });
  return {
    name: `divisor-game${rulesSuffix(sheet.rules)}-1-to-${sheet.last}-results.csv`,
    type: "text/csv",
    pieces: [`${BYTE_ORDER_MARK}${[HEADER, ...rows].join("\r\n")}\r\n`],
  };
}

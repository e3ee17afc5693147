// A class's results as a spreadsheet, which is the same in every language.
import { winTable } from "divisor-game";
import { getRulesSuffix } from "../game/rules.ts";
import { gradeMarks, listBlanks } from "../worksheet/marks.ts";
import type { Result } from "../worksheet/result.ts";
import type { Worksheet } from "../worksheet/worksheet.ts";

/** Without it, Excel reads accents in the computer's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
const HEADER =
  "name,first_try,now,out_of,saw_key,wrong_at_first_try,blank_at_first_try,worksheet,class";

/** A spreadsheet takes these for a formula or a truth value: "=1+1", "True". */
const FORMULA = /^([^\p{L}\p{N}]|(true|false)$)/iu;
/** The letters that a date, a time or a number can have: "May 4", "1月2日", "6 pm", "6E2". */
const LETTERS_OF_NUMBER =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|(nov|dec)(ember)?|[\u5e74\u6708\u65e5]|\d( ?[ap]m| [ap])$|\de[-+]?\d/giu;
/** Some spreadsheets split a row at semicolons, so a cell can begin after one. */
const SEMICOLON_BEFORE_FORMULA = /;(?=[\s"\p{Cf}]*[-=+@＝＋－＠])/gu;

function isLikeNumber(name: string): boolean {
  return /\p{N}/u.test(name) && !/\p{L}/u.test(name.replace(LETTERS_OF_NUMBER, ""));
}

/** An apostrophe makes a spreadsheet keep what follows as text. */
function writeName(name: string): string {
  const guarded = FORMULA.test(name) || isLikeNumber(name) ? `'${name}` : name;
  return guarded.replace(SEMICOLON_BEFORE_FORMULA, ";'");
}

// Not prose: a value that teachers sort and filter by, so it must not change with the language.
function writeWorksheetColumn({ rules: { minDivisor, misere }, last }: Worksheet): string {
  const names = misere ? ["Misère", "The wild one"] : ["Classic", "No ones"];
  const rules = names[minDivisor - 1] ?? `${misere ? "Misère, from" : "From"} ${minDivisor} up`;
  return `${rules}, 1 to ${last}`;
}

/** Without the brackets, a spreadsheet takes "4, 9, 25" for a date. */
const writeNumbers = (numbers: number[]) => (numbers.length > 0 ? `[${numbers.join(", ")}]` : "");
const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;

export function writeClassCsv(worksheet: Worksheet, results: readonly Result[]) {
  const { last, rules, className } = worksheet;
  const wins = winTable(last, rules);
  const shared = [writeWorksheetColumn(worksheet), writeName(className)];
  const rows = results.map(({ name, first, marks, sawKey }) => {
    const { right, wrong } = gradeMarks(first, wins);
    const lists = [wrong, listBlanks(first, last)].map(writeNumbers);
    const texts = [sawKey ? "yes" : "no", ...lists, ...shared].map(quote);
    return [quote(writeName(name)), right, gradeMarks(marks, wins).right, last, ...texts];
  });
  const classWords = className.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const title = [`divisor-game${getRulesSuffix(rules)}-1-to-${last}`, ...classWords].join("-");
  return {
    name: `${title}-results.csv`,
    pieces: [`${BYTE_ORDER_MARK}${[HEADER, ...rows].join("\r\n")}\r\n`],
  };
}

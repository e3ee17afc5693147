// Accounts for all that looks like a result in a paste: a chat, a spreadsheet, a pile of mails.
import { repaired } from "../game/link-fields.ts";
import { counted } from "../game/words.ts";
import { type Result, resultLine } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";

const LONGEST_PASTE = 5_000_000;
const MOST_NAMED = 40;
const LONGEST_QUOTE = 80;

/** A pattern for `word`, with line breaks and quote marks allowed inside it. */
const broken = (word: string) => [...word].join("[\\s>]*");
const LINE = `${broken("firsttry")}[\\s>\\d]+${broken("of")}[\\s>]+\\d`;
const CODE = `${broken("v1z")}[\\s>\\d]+z`;
/** A result's line, or its link. A channel called "#results" is neither. */
const SIGN = new RegExp(
  `(${LINE})|${broken("#result")}(?![a-z])(?:[\\s>=]*${CODE})?|${CODE}`,
  "gi",
);
/** Bounded, or a mail's attachment would overflow the stack. */
const BASE_64 = /(?:[a-z\d+/]{40,200}\s*){1,1000}[a-z\d+/]{0,200}/gi;
const ADDRESS_OR_TIME = /\w{0,5}:\/\/\S*|\[?\d{1,4}[/.:-]\d[\d/.:,\u202f -]*([ap]m\b)?[\] -]*/gi;

export interface Finds {
  results: Result[];
  /** What was left out, and why. */
  problems: string[];
}

export function findResults(pasted: string): Finds {
  if (pasted.length > LONGEST_PASTE) {
    const most = counted(LONGEST_PASTE, "character");
    return { results: [], problems: [`Nothing was added: one paste can hold at most ${most}.`] };
  }
  const text = repaired(pasted.replace(BASE_64, (run) => resultsInBase64(run) + run));
  const signs = [...text.matchAll(SIGN)].map(({ 1: isLine, index }, at, all) => {
    const [from, to] = [all[at - 1]?.index ?? 0, all[at + 1]?.index];
    const [before, after] = [text.slice(from, index), text.slice(index, to)];
    return { isLine, index, from, before, after, result: isLine ? null : readResult(after) };
  });
  const unread = signs.filter(({ isLine, before, after, result }, at) => {
    const link = signs[at + 1]?.result;
    if (isLine) return !link || !letters(before + after).includes(letters(resultLine(link)));
    // A damaged link is told with the line before it, unless a sender's name comes between.
    return !result && (!signs[at - 1]?.isLine || before.includes(": "));
  });
  const results = signs.flatMap(({ result }) => result ?? []);
  const places = unread.slice(0, MOST_NAMED).map(({ index, from, before }) => {
    const words = lastWords(from ? before.replace(/^\S*/, "") : before);
    return `line ${text.slice(0, index).split("\n").length}${words && `, “${words}”`}`;
  });
  if (unread.length > MOST_NAMED) places.push(`${unread.length - MOST_NAMED} more`);
  const report = `Not scored, because cut or changed on the way: ${counted(unread.length, "link")} (${places.join("; ")}). Ask for each again.`;
  return { results, problems: unread.length > 0 ? [report] : [] };
}

/** A mail's source may hold its text in base64. */
function resultsInBase64(run: string): string {
  const binary = atob(run.replace(/\s/g, "").replace(/^((?:.{4})*).$/, "$1"));
  if (!/result|first try/i.test(binary)) return "";
  return `${new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)))}\n`;
}

/** Without accented letters, which a spreadsheet may have read in the wrong encoding. */
function letters(text: string): string {
  const composed = text.normalize().toLowerCase();
  return composed.replace(/[^\p{L}\d]|[\x80-\u02ff]/gu, "");
}

/** The last line that says more than an address or a time, which is where a chat names the sender. */
function lastWords(text: string): string {
  const lines = text.slice(-2000).replace(ADDRESS_OR_TIME, "").split("\n");
  return (lines.findLast((line) => /[\p{L}\d]/u.test(line)) ?? "").trim().slice(-LONGEST_QUOTE);
}

// Finds the results' codes in a paste: a chat, a spreadsheet, a pile of mails.
import { undoEscapes } from "../game/link-fields.ts";
import type { Result } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";

export const LONGEST_PASTE = 5_000_000;
const MOST_NAMED = 40;
const LONGEST_QUOTE = 80;

/** A pattern for `word`, with line breaks and quote marks allowed inside it. */
const allowBreaks = (word: string) => [...word].join("[\\s>]*");
const CODE = `${allowBreaks("v1z")}[\\s>\\d]+z`;
/** Where a result's link or its code begins. A channel called "#results" is neither. */
const LINK = new RegExp(`${allowBreaks("#result")}(?![a-z])(?:[\\s>=]*${CODE})?|${CODE}`, "gi");
/** The first 8 to 16 characters of a code, which hold its id. */
const CODE_START = /v[\s>]*1(?:[\s>]*[a-z\d]){6}[a-z\d]{0,8}/i;
/** A start that reaches past the count of hand-ins, and so tells one result from a later one. */
const FULL_START = /^v1z\d+z\d+z/;
/** A run of base64. The repeats have limits, or a large attachment would overflow the stack. */
const BASE_64 = /(?:[a-z\d+/]{40,200}\s*){1,1000}[a-z\d+/]{0,200}/gi;
const ADDRESS_OR_TIME = /\w{0,5}:\/\/\S*|\[?\d{1,4}[/.:-]\d[\d/.:,\u202f -]*([ap]m\b)?[\] -]*/gi;

export interface FoundResults {
  results: Result[];
  /** How many links were cut or changed. */
  damaged: number;
  /** The words before the first of those links. */
  senders: string[];
  /** Nothing was read, because the paste is longer than `LONGEST_PASTE`. */
  isTooLong: boolean;
}

type Link = ReturnType<typeof findLinks>[number];

/** `html` is the same paste as HTML. A link's address may be only there, in an `href`. */
export function findResults(text: string, html = ""): FoundResults {
  // Only the links of the HTML count towards the limit, because it may also hold photos.
  const anchors = html.matchAll(/href="(?!data:)([^"]*)"[^<>]*>([^<]*)/gi);
  const linked = Array.from(anchors, ([, href, words]) => `${words} ${href}`).join("\n");
  if (Math.max(text.length, linked.length) > LONGEST_PASTE) {
    return { results: [], damaged: 0, senders: [], isTooLong: true };
  }
  const identify = ({ start, result }: Link) => JSON.stringify([start, result]);
  const inText = findLinks(text);
  const known = new Set(inText.map(identify));
  const onlyInHtml = findLinks(linked).filter((link) => !known.has(identify(link)));
  const links = [...inText, ...onlyInHtml];

  // A subject line or a reply can hold a cut copy of a code that the paste also holds whole. And a
  // link in HTML may show its own address, cut anywhere.
  const copies = new Set([
    ...inText.flatMap(listCutStarts).filter((start) => FULL_START.test(start)),
    ...onlyInHtml.flatMap(listCutStarts),
  ]);
  const damaged = links.filter(({ start, result }) => !result && !copies.has(start));
  return {
    results: links.flatMap(({ result }) => result ?? []),
    damaged: damaged.length,
    senders: damaged.slice(0, MOST_NAMED).flatMap(({ before }) => findLastLine(before)),
    isTooLong: false,
  };
}

/** Every start that a cut copy of a whole link could have. */
function listCutStarts({ start, result }: Link): string[] {
  return result ? Array.from(start, (_, at) => start.slice(0, at + 1)) : [];
}

function findLinks(pasted: string) {
  const text = undoEscapes(pasted.replace(BASE_64, (run) => decodeIfResults(run) + run));
  return [...text.matchAll(LINK)].map(({ index }, at, all) => {
    const [from, to] = [all[at - 1]?.index, all[at + 1]?.index];
    const [before, after] = [text.slice(from, index), text.slice(index, to)];
    const start = (CODE_START.exec(after)?.[0] ?? "").replace(/\W/g, "").toLowerCase();
    return { start, result: readResult(after), before: at ? before.replace(/^\S*/, "") : before };
  });
}

/** A mail's source may hold its text in base64. */
function decodeIfResults(run: string): string {
  const binary = atob(run.replace(/\s/g, "").replace(/^((?:.{4})*).$/, "$1"));
  if (!/result/i.test(binary)) return "";
  return `${new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)))}\n`;
}

/** The last line with words other than a URL or a time. It usually names the sender. */
function findLastLine(text: string): string[] {
  const lines = text.slice(-2000).replace(ADDRESS_OR_TIME, "").split("\n");
  const line = lines.findLast((words) => /[\p{L}\d]/u.test(words));
  return line ? [line.trim().slice(-LONGEST_QUOTE)] : [];
}

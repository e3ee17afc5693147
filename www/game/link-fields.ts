// Finds a link's fields in an address or a paste, whatever mail or chat has done to it.
import type { Fields } from "./fields.ts";
import { LINK_KEYS } from "./keys.ts";

const KEYS = new Set<string>(LINK_KEYS);
/** A link can be wrapped in another, such as a mail scanner's, and escaped again each time. */
const MOST_ESCAPINGS = 3;

/** The fields after `#` or, if it has none, after `?`. An address that is no link gives none. */
export function fieldsIn({ search, hash }: { search: string; hash: string }): Fields {
  const [inQuery, inHash] = [fieldsOf(search), fieldsOf(hash)];
  if (inHash.size === 0) return inQuery;
  // Wherever it stands, since a worksheet must not give itself away.
  const answers = inHash.get("answers") ?? inQuery.get("answers");
  return answers === undefined ? inHash : inHash.set("answers", answers);
}

/** The fields in one part of an address, such as its hash, or in a pasted text with one link. */
export function fieldsOf(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  const pairs = repaired(withForeignFieldsShut(text)).split(/[&?#]/).map(pairOf);
  for (const [written, value] of pairs) {
    const key = keyMeantBy(written);
    if (key && !fields.has(key)) fields.set(key, value);
  }
  const remnant = pairs.find(isRemnantOfAnswers);
  if (remnant && !fields.has("answers")) fields.set("answers", remnant.filter(Boolean).join("="));
  return fields;
}

/** Misère is the one key that is both easy to misspell and changes who wins. */
function keyMeantBy(written: string): string | undefined {
  if (/^mis([e\u00e8\u00e9](re?)?)?$/.test(written)) return "misere";
  return KEYS.has(written) ? written : undefined;
}

/** An escaped "&" in a tracker's field starts no field of ours, unless it wraps a whole link. */
function withForeignFieldsShut(text: string): string {
  return text.replace(/[&?#](\w+)=[^&?#]*/g, (field, key) =>
    keyMeantBy(key.toLowerCase()) || /%(25)*23/.test(field) ? field : field.replaceAll("%", ""),
  );
}

/** `text` without the escapes of URLs, JSON, HTML and quoted-printable mail. Line breaks stay. */
export function repaired(text: string, escapings = MOST_ESCAPINGS): string {
  const plain = text
    .replace(/(%[\da-f]{2})+/gi, decoded)
    .replace(/(=[89A-F][\dA-F]){2,}|=(3D|0A|0D)/g, (bytes) => decoded(bytes.replaceAll("=", "%")))
    .replace(/(?:\\u|&#x)([\da-f]{2,4});?/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)))
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/&(amp;)+/gi, "&")
    .replace(/<br\W*?>|\\[rn]/gi, "\n")
    .replace(/<\/?wbr\W*?>|&[a-z]{2,6};|\p{Cf}/giu, "")
    // Mail ends a broken line with "=" or "=20". After a key they are the link's, unless "=" follows.
    .replace(/([&?#]\w+)?=(?:20)?(?=[\r\n][\s>]*(=?))/g, (end, key = "", next) =>
      KEYS.has(key.slice(1)) && !next ? end : key,
    );
  return plain === text || escapings === 1 ? plain : repaired(plain, escapings - 1);
}

type Pair = [key: string, value: string];

function pairOf(part: string): Pair {
  const [key = "", ...rest] = part.replace(/[\r\n][\s>]*/g, "").split(/=+/);
  const bare = key.replace(/^[\s/!]+/, "").trimEnd();
  return [bare.toLowerCase(), withoutClosingMarks(rest.join("=").trim())];
}

/** The sentence around a link leaves its full stop or bracket at the end. */
function withoutClosingMarks(value: string): string {
  return /^[\w,:-]*[a-z\d](?=[\s\p{P}>`|~]+$)/iu.exec(value)?.[0] ?? value;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What is left of "answers=hidden" when it is cut off, misspelt or run into the field before. */
function isRemnantOfAnswers([key, value]: Pair): boolean {
  const isCutOff = key !== "" && value === "" && "answers".startsWith(key);
  return isCutOff || /^answ|answers\W*hid/i.test(`${key}=${value}`);
}

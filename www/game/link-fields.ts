// Finds a link's fields in an address or a paste, whatever mail or chat has done to it.
import type { Fields } from "./fields.ts";
import { LINK_KEYS } from "./keys.ts";

const KEYS = new Set<string>(LINK_KEYS);
/** A link can be wrapped in another, such as a mail scanner's, and escaped again each time. */
const MOST_ESCAPINGS = 3;

/** False for an address with none of our keys, such as `#section-2`, or with only `lang`. */
export function hasLink(fields: Fields): boolean {
  return [...fields.keys()].some((key) => key !== "lang");
}

/** The fields after `#` or, if no link is there, after `?`. */
export function readAddress({ search, hash }: { search: string; hash: string }): Fields {
  const [inQuery, inHash] = [findFields(search), findFields(hash)];
  if (!hasLink(inHash)) return new Map([...inQuery, ...inHash]);
  // These count in either part. Leaving `answers` out would show a pupil the answers.
  const shared = [...inQuery].filter(([key]) => key === "answers" || key === "lang");
  return new Map([...shared, ...inHash]);
}

/** The fields in one part of an address, such as its hash, or in a pasted text with one link. */
export function findFields(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const part of undoEscapes(disarmForeignFields(text)).split(/[&?#]/)) {
    const [written = "", ...rest] = part.replace(/[\r\n][\s>]*/g, "").split(/=+/);
    const key = findKey(written.replace(/^[\s/!]+/, "").trimEnd());
    if (key && !fields.has(key)) fields.set(key, trimPunctuation(rest.join("=").trim()));
  }
  return fields;
}

/** `misere` may also be cut short or have its accent, because leaving it out changes who wins. */
function findKey(written: string): string | undefined {
  const key = written.toLowerCase().replace(/^mis([e\u00e8\u00e9](re?)?)?$/, "misere");
  return KEYS.has(key) ? key : undefined;
}

/**
 * Stops "utm_term=a%26n%3D5" from being unescaped into a field "n=5". A field with an escaped "#"
 * is left alone, because it holds a whole link, as a mail scanner's does.
 */
function disarmForeignFields(text: string): string {
  return text.replace(/[&?#](\w+)=[^&?#]*/g, (field, key) =>
    findKey(key) || /%(25)*23/.test(field) ? field : field.replaceAll("%", ""),
  );
}

/** `text` without the escapes of URLs, JSON, HTML and quoted-printable mail. Line breaks stay. */
export function undoEscapes(text: string, escapings = MOST_ESCAPINGS): string {
  const plain = text
    .replace(/(%[\da-f]{2})+/gi, decodePercents)
    .replace(/(=[89A-F][\dA-F]){2,}|=(3D|0A|0D)/g, (bytes) =>
      decodePercents(bytes.replaceAll("=", "%")),
    )
    .replace(/(?:\\u|&#x)([\da-f]{2,4});?/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)))
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/&(amp;)+/gi, "&")
    .replace(/<br\W*?>|\\[rn]/gi, "\n")
    .replace(/<\/?wbr\W*?>|&[a-z]{2,6};|\p{Cf}/giu, "")
    // Remove the "=" or "=20" that mail puts at a line break, unless it is a field's: "n=20".
    .replace(/([&?#]\w+)?=(?:20)?(?=[\r\n][\s>]*(=?))/g, (end, key = "", next) =>
      KEYS.has(key.slice(1)) && !next ? end : key,
    );
  return plain === text || escapings === 1 ? plain : undoEscapes(plain, escapings - 1);
}

/** The sentence around a link leaves its full stop or bracket at the end. */
function trimPunctuation(value: string): string {
  return /^[\w,:-]*[a-z\d](?=[\s\p{P}>`|~]+$)/iu.exec(value)?.[0] ?? value;
}

/** Unlike `decodeURIComponent`, this never throws on bytes that are not UTF-8. */
export function decodePercents(text: string): string {
  return new URLSearchParams(`=${text}`).get("") ?? "";
}

import { type LinkValues, writeFields } from "../game/fields.ts";
import { getLanguage } from "../words/language.ts";

/**
 * A full URL to share. It drops the page's query, which may hold tracking parameters. The empty
 * "?" stops a "#" that a mail program has escaped from becoming part of the path.
 */
export function makeLink(written: LinkValues): string {
  return new URL(`?#${writeFields(written)}`, location.href).href;
}

/** A link for a whole class, which opens in the language that the teacher sees. */
export function makeLinkInLanguage(written: LinkValues): string {
  return makeLink({ ...written, lang: getLanguage().tag });
}

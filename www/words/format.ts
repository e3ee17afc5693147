// Numbers, lists and dates, as the current language writes them.
import { getLanguage } from "./language.ts";

/** Our English is British: it puts no comma before "and", and the day before the month. */
function getLocale(): string {
  const { tag } = getLanguage();
  return tag === "en" ? "en-GB" : tag;
}

/** For a column of numbers, where "1443" would look odd above "58,025". */
export function groupDigits(n: number): string {
  return n.toLocaleString(getLocale());
}

/** "1443", "58,025". Intl is slow at its first use, and small numbers spare the first screen that. */
export function formatNumber(n: number): string {
  return n < 10_000 ? String(n) : groupDigits(n);
}

/** The digits of `formatNumber`: "12" and "000". */
export function splitDigits(n: number): string[] {
  return formatNumber(n).match(/\d+/g) ?? [];
}

/** "8", "8 and 6", "8, 6 and 4". */
export function formatList(
  items: readonly (string | number)[],
  type: Intl.ListFormatType = "conjunction",
): string {
  const texts = items.map((item) => (typeof item === "number" ? formatNumber(item) : item));
  return new Intl.ListFormat(getLocale(), { type }).format(texts);
}

/** Makes a paragraph, and skips what is empty. Chinese puts no space after its punctuation. */
export function joinSentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([\u3002\uff01\uff1a\uff1f]\u201d?) /g, "$1");
}

/** Shortens typed or linked text, so that a message can quote it. */
export function shortenInput(text: string): string {
  const characters = [...text.slice(0, 60)];
  return characters.slice(0, 24).join("") + (characters.length > 24 ? "…" : "");
}

/** "Fri" for "2026-12-25" and a short weekday. */
export function formatDate(date: string, part: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(getLocale(), { ...part, timeZone: "UTC" });
}

/** "25 December 2026" for "2026-12-25". */
export function formatLongDate(date: string): string {
  return formatDate(date, { dateStyle: "long" });
}

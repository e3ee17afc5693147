// Whole numbers as people type them. Nothing is rounded: the arithmetic is in bigints.
import { shortenInput } from "../words/format.ts";
import { type MessageId, say } from "../words/say.ts";

export type Parsed<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

type Reading = bigint | "fraction" | "grouping" | "other";

export const LONGEST_INPUT = 100;
/** Larger exponents are treated as this one. The result is too large either way. */
const LARGEST_EXPONENT = 400;

/** Which number is being typed, for the messages. Piles count from 1. */
export type NumberField =
  "start" | "divisor" | "min" | "position" | "cell" | "last" | "columns" | { pile: number };

/** Reads a number from 1 to `max`. */
export function parseWhole(typed: string, field: NumberField, max: number): Parsed<number> {
  const refuse = (id: Extract<MessageId, `game-number-${string}`>) => {
    const name =
      typeof field === "string" ? { field, pile: 0 } : { field: "pile" as const, ...field };
    return { problem: say(id, { ...name, max, typed: shortenInput(typed.trim()) }) };
  };
  if (typed.trim().length > LONGEST_INPUT) return refuse("game-number-too-long");
  const text = normaliseInput(typed);
  if (text === "") return refuse("game-number-empty");

  const reading = readNumber(text.replace(/^[+-] ?/, ""));
  if (reading === "other") return refuse("game-number-not-a-number");
  if (reading === "fraction") return refuse("game-number-not-whole");
  if (reading === "grouping") return refuse("game-number-unclear");
  if (text.startsWith("-") || reading < 1) return refuse("game-number-too-small");
  if (reading > max) return refuse("game-number-too-large");
  return { value: Number(reading) };
}

// Written as escapes, so they still work if a host sends the script with the wrong charset.
const SUPERSCRIPTS = /[\u00b2\u00b3\u00b9\u2070\u2074-\u2079]+/g;
/** Subscripts, circled digits and the like, but not fractions such as ½. */
const DECORATED = /(?![\u00bc-\u00be\u2150-\u215e])[\p{No}\p{So}]/gu;
const DASHES = /[\u2010\u2013\u2212]/g;
/** Includes the Arabic thousands separator. */
const APOSTROPHES = /[\u02bc\u066c\u2018\u2019]/g;

function normaliseInput(typed: string): string {
  return (
    typed
      // Before NFKC, which would turn 10³ into 103 and 10₂ into 102.
      .replace(SUPERSCRIPTS, (raised) => `^${raised.normalize("NFKC")}`)
      .replace(DECORATED, "?")
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/\p{Nd}/gu, convertDigit)
      .replace(DASHES, "-")
      .replace(APOSTROPHES, "'")
      .replace(/\s+/g, " ")
      .replace(/\^ ?\((\d+)\)/, "^$1")
      .replace(/^ ?\( ?(\d+ ?(?:\^|\*\*) ?\d+) ?\)/, "$1")
      .trim()
  );
}

/** Unicode keeps each script's digits together, from 0 to 9. */
function convertDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function readNumber(text: string): Reading {
  const power = /^(\d+) ?(?:\^|\*\*) ?(\d+)(?: ?([+-]) ?(\d+))?$/.exec(text);
  if (power) {
    const [, base = "", exponent = "", sign = "", offset = "0"] = power;
    return raiseToPower(base, Number(exponent)) + BigInt(sign + offset);
  }
  if (/,\d{3}e/i.test(text)) return "grouping";
  const scientific = /^(\d+)(?:[.,](\d+))?e([+-]?\d+)$/i.exec(text);
  if (scientific) {
    const [, whole = "", decimals = "", exponent = ""] = scientific;
    const digits = BigInt(whole + decimals);
    const shift = Number(exponent) - decimals.length;
    const scale = raiseToPower("10", Math.abs(shift));
    if (shift >= 0) return digits * scale;
    return digits % scale === 0n ? digits / scale : "fraction";
  }
  return readDigits(text);
}

function raiseToPower(base: string, exponent: number): bigint {
  return BigInt(base) ** BigInt(Math.min(exponent, LARGEST_EXPONENT));
}

/** Plain, with underscores, in threes with one kind of separator, or in the Indian way. */
const WHOLE = /^(?:\d+(?:_\d+)*|[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

function readDigits(text: string): Reading {
  const readGrouped = (grouped: string) => BigInt(grouped.replace(/\D/g, ""));
  if (WHOLE.test(text)) return readGrouped(text);
  const [, whole = "", mark = "", decimals = ""] = /^(.*)([.,\u066b])(\d+)$/.exec(text) ?? [];
  if (mark && !whole.includes(mark) && (whole === "" || WHOLE.test(whole))) {
    if (/[1-9]/.test(decimals)) return "fraction";
    // "1,00" and "10.0000" are as likely to be mistyped thousands as to be decimals.
    if (decimals.length <= 2 && (mark !== "," || /\D/.test(whole))) return readGrouped(`0${whole}`);
  }
  if (/^\d*[/\u2044]\d+$/.test(text)) return "fraction";
  return /^\d[\d ,.'_]*$/.test(text) ? "grouping" : "other";
}

// Finds the pattern that a pupil might see in a worksheet's L numbers.
import { fitsWildPattern } from "../explainer/wild-pattern.ts";
import type { GameRules } from "../game/rules.ts";
import { listLosers } from "../table/values.ts";

const PATTERNS = { odd: (n: number) => n % 2 === 1, wild: fitsWildPattern };

type PatternName = keyof typeof PATTERNS;

export type Pattern =
  | { kind: "irregular"; losers: number[] }
  /** `losers` and `winners` are the numbers that break the pattern. */
  | { kind: "regular"; name: PatternName; losers: number[]; winners: number[] };

/** The pattern that the fewest numbers up to `last` break, unless too many break even that one. */
export function findPattern(rules: GameRules, last: number): Pattern {
  const losers = listLosers(last, rules);
  const loses = (n: number) => losers.includes(n);
  const numbers = Array.from({ length: last }, (_, index) => index + 1);
  const { name, breakers } = (Object.keys(PATTERNS) as PatternName[])
    .map((name) => ({ name, breakers: numbers.filter((n) => PATTERNS[name](n) !== loses(n)) }))
    .reduce((best, guess) => (guess.breakers.length < best.breakers.length ? guess : best));
  if (2 * breakers.length >= losers.length || breakers.length > Math.max(4, last / 10)) {
    return { kind: "irregular", losers };
  }
  const winners = breakers.filter((n) => !loses(n));
  return { kind: "regular", name, losers: breakers.filter(loses), winners };
}

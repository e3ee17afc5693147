// The short rules that the page teaches. tests/page-logic/explainer.test.js checks each one.
import { CLASSIC, type GameRules, getRulesKey, MISERE, NO_ONES, WILD } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { findUnpaired, findWorth, hasTokens } from "./tokens.ts";
import { fitsWildPattern } from "./wild-pattern.ts";

/** Why a rule says that a position loses. "listed" means that the rule names this very number. */
export type LosingTrait = "odd" | "twicePrime" | "wildOdd" | "listed" | "equalWorth" | "paired";

/** A short way to tell who wins, and the games for which it is true. */
export interface RuleOfThumb {
  name: "parity" | "oddOrPower" | "misereParity" | "twiceAPrime" | "equalWorth" | "pairedTokens";
  /** If it covers a position, it also covers every position that can follow. */
  covers: (piles: Piles, rules: GameRules) => boolean;
  /** Null if the rule says that the position wins. */
  findLosingTrait: (piles: Piles, rules: GameRules) => LosingTrait | null;
}

/** Covers the games of `count` piles, none above `largest`, under the rules `variant`. */
export function coverGames(variant: GameRules, count = 1, largest = Infinity) {
  return (piles: Piles, rules: GameRules) =>
    piles.length === count &&
    Math.max(...piles) <= largest &&
    getRulesKey(rules) === getRulesKey(variant);
}

const findOddTrait = (n: number) => (n % 2 === 1 ? "odd" : null);

export const PARITY: RuleOfThumb = {
  name: "parity",
  covers: coverGames(CLASSIC),
  findLosingTrait: ([n = 1]) => findOddTrait(n),
};

/** The even numbers that lose with no ones: `first`, and what repeated multiplying makes of it. */
export const LOSING_POWERS = { first: 2, factor: 4 };

function isLosingPower(n: number): boolean {
  const { first, factor } = LOSING_POWERS;
  return n > first ? isLosingPower(n / factor) : n === first;
}

export const ODD_OR_POWER: RuleOfThumb = {
  name: "oddOrPower",
  covers: coverGames(NO_ONES),
  findLosingTrait: ([n = 1]) => (isLosingPower(n) ? "listed" : findOddTrait(n)),
};

/** Under misère, the numbers below `parityFrom` do not follow the classic pattern. */
export const MISERE_EXCEPTIONS = { winners: [1, 3], loser: 2, parityFrom: 4 };

export const MISERE_PARITY: RuleOfThumb = {
  name: "misereParity",
  covers: coverGames(MISERE),
  findLosingTrait: ([n = 1]) => {
    if (n >= MISERE_EXCEPTIONS.parityFrom) return findOddTrait(n);
    return n === MISERE_EXCEPTIONS.loser ? "listed" : null;
  },
};

/** The numbers up to `largest` that break the wild pattern. */
export const WILD_EXCEPTIONS = { largest: 500, winners: [6, 34], losers: [9, 32, 51, 128] };

export const TWICE_A_PRIME: RuleOfThumb = {
  name: "twiceAPrime",
  covers: coverGames(WILD, 1, WILD_EXCEPTIONS.largest),
  findLosingTrait: ([n = 1]) => {
    if (WILD_EXCEPTIONS.losers.includes(n)) return "listed";
    if (WILD_EXCEPTIONS.winners.includes(n) || !fitsWildPattern(n)) return null;
    return n % 2 === 0 ? "twicePrime" : "wildOdd";
  },
};

export const EQUAL_WORTH: RuleOfThumb = {
  name: "equalWorth",
  covers: (piles, rules) => piles.length === 2 && hasTokens(piles, rules),
  findLosingTrait: ([a = 1, b = 1], rules) =>
    findWorth(a, rules) === findWorth(b, rules) ? "equalWorth" : null,
};

const PAIRED_TOKENS: RuleOfThumb = {
  name: "pairedTokens",
  covers: hasTokens,
  findLosingTrait: (piles, rules) => (findUnpaired(piles, rules).length === 0 ? "paired" : null),
};

/** The rules that cover a position, the simplest first. */
export function findRulesOfThumb(piles: Piles, rules: GameRules): RuleOfThumb[] {
  const all = [PARITY, ODD_OR_POWER, MISERE_PARITY, TWICE_A_PRIME, EQUAL_WORTH, PAIRED_TOKENS];
  return all.filter(({ covers }) => covers(piles, rules));
}

/** How to find what a pile is worth. */
export type WorthRule =
  | { kind: "halving" | "definition" }
  /** Odd piles are worth 0. `evenPiles[worth]` lists the even piles of that worth, up to `largest`. */
  | { kind: "list"; largest: number; evenPiles: number[][] };

const LARGEST_LISTED_PILE = 30;

/** The simplest that is true of these piles. Null for a game that has no tokens. */
export function findWorthRule(piles: Piles, rules: GameRules): WorthRule | null {
  if (!hasTokens(piles, rules)) return null;
  if (rules.minDivisor === 1) return { kind: "halving" };
  const largest = LARGEST_LISTED_PILE;
  if (rules.minDivisor > 2 || Math.max(...piles) > largest) return { kind: "definition" };
  const evenPiles: number[][] = [];
  for (let pile = 2; pile <= largest; pile += 2) {
    const worth = findWorth(pile, rules);
    evenPiles[worth] = [...(evenPiles[worth] ?? []), pile];
  }
  return { kind: "list", largest, evenPiles };
}

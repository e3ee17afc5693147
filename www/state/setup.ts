// How a game begins, and whether it can.
import { isWinning, legalMoves, limits } from "divisor-game";
import { listed, numeral } from "./words.ts";

export const OPPONENTS = ["easy", "medium", "perfect", "friend"] as const;
export const STARTERS = ["you", "computer"] as const;
export const MOST_PILES = 4;

export type Piles = readonly number[];

export interface GameRules {
  minDivisor: number;
  misere: boolean;
}

export interface Setup {
  piles: Piles;
  rules: GameRules;
  opponent: (typeof OPPONENTS)[number];
  /** Ignored against a friend, where Alice starts. */
  first: (typeof STARTERS)[number];
}

export const CLASSIC: GameRules = { minDivisor: 1, misere: false };
export const DEFAULT_SETUP: Setup = {
  piles: [20],
  rules: CLASSIC,
  opponent: "perfect",
  first: "you",
};

/** Equal for equal rules. */
export function rulesKey({ minDivisor, misere }: GameRules): string {
  return `${minDivisor} ${misere}`;
}

export function hasMove(piles: Piles, rules: GameRules): boolean {
  return piles.some((pile) => legalMoves(pile, rules).length > 0);
}

export const MISERE_NEEDS_ONE_PILE =
  "Misère is for one pile: it has no Grundy values, so the winner of several piles is not known.";

/** Why no game can start from here, or null if one can. */
export function startProblem(piles: Piles, rules: GameRules): string | null {
  const limit = numeral(limits.maxSolved);
  if (piles.length > 1 && piles.some((pile) => pile > limits.maxSolved)) {
    return `With several piles, each can be at most ${limit}.`;
  }
  if (!hasMove(piles, rules)) {
    const kind = rules.minDivisor > 1 ? ` of ${numeral(rules.minDivisor)} or more` : "";
    const subject = piles.length > 1 ? "no pile has a" : "it has no";
    return `There is no move from ${listed(piles.map(numeral))}: ${subject} smaller divisor${kind}.`;
  }
  try {
    isWinning(piles, rules);
    return null;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return piles.length > 1
      ? MISERE_NEEDS_ONE_PILE
      : `These rules are solved only up to ${limit}: no theorem tells who wins a larger number.`;
  }
}

/** Piles to start from, drawn with `random`, or null if the rules leave none with a move. */
export function randomPiles(count: number, rules: GameRules, random: () => number): Piles | null {
  // A multiple of a divisor that the rules allow is sure to have a move.
  const least = rules.minDivisor;
  const factor = () =>
    least === 1 ? 10 + Math.floor(random() * 90) : 4 + Math.floor(random() * 12);
  const divisor = () => (least === 1 ? 1 : least + Math.floor(random() * 5));
  const piles = Array.from({ length: count }, () => factor() * divisor());
  return piles.every((pile) => pile <= limits.maxSolved) ? piles : null;
}

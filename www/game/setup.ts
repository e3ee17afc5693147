// A game's set-up: its piles, rules and players.
import { isWinning, legalMoves } from "divisor-game";
import { say } from "../words/say.ts";
import { askPackage } from "./refusals.ts";
import { CLASSIC, type GameRules, getRulesKey } from "./rules.ts";

export const OPPONENTS = ["easy", "medium", "perfect", "friend"] as const;
export const STARTERS = ["you", "computer"] as const;
export const FRIENDS = ["alice", "bob"] as const;
export const MOST_PILES = 4;

export type Piles = readonly number[];

export interface Setup {
  piles: Piles;
  rules: GameRules;
  opponent: (typeof OPPONENTS)[number];
  /** Ignored against a friend, where Alice starts. */
  first: (typeof STARTERS)[number];
  /** In a game by message, the friend who is at this screen. */
  you?: (typeof FRIENDS)[number];
}

export const DEFAULT_SETUP: Setup = {
  piles: [20],
  rules: CLASSIC,
  opponent: "perfect",
  first: "you",
};

/** In a game by message, the same set-up as the friend sees it. */
export function changeSides(setup: Setup): Setup {
  return { ...setup, you: setup.you === "alice" ? "bob" : "alice" };
}

export function isSameSetup(a: Setup, b: Setup): boolean {
  const fields = ({ piles, rules, opponent, first, you }: Setup) =>
    [piles, getRulesKey(rules), opponent, first, you].join(" ");
  return fields(a) === fields(b);
}

export function hasMove(piles: Piles, rules: GameRules): boolean {
  return piles.some((pile) => legalMoves(pile, rules).length > 0);
}

/** Why no game can start from here, or null if one can. */
export function findStartProblem(piles: Piles, rules: GameRules): string | null {
  if (!hasMove(piles, rules)) return say("game-no-first-move", { count: piles.length, piles });
  return askPackage(() => isWinning(piles, rules)).problem ?? null;
}

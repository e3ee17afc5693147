// A game's set-up: its piles, rules and players.
import { isWinning, Game as PackageGame } from "divisor-game";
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
  /** Who starts from other piles, if `first` was changed for these piles only. */
  usualFirst?: Setup["first"];
  /** In a game by message, the friend who is at this screen. */
  you?: (typeof FRIENDS)[number];
  /** The id of a game by message, which is the same for both friends. Old links have none. */
  gameId?: string;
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

/** Lets the other player start from these piles, until `restoreStarter`. */
export function swapStarter(setup: Setup): Setup {
  const first = setup.first === "you" ? "computer" : "you";
  return { ...setup, first, usualFirst: setup.usualFirst ?? setup.first };
}

export function restoreStarter({ usualFirst, ...setup }: Setup): Setup {
  return { ...setup, first: usualFirst ?? setup.first };
}

export function isSameSetup(a: Setup, b: Setup): boolean {
  const fields = ({ piles, rules, opponent, first, you }: Setup) =>
    [piles, getRulesKey(rules), opponent, first, you].join(" ");
  return fields(a) === fields(b);
}

/** The page's one test of whether a game goes on. `legalMoves` would list up to 41,471 moves. */
export function hasMove(piles: Piles, rules: GameRules): boolean {
  return new PackageGame(piles, rules).winner === null;
}

/** Why no game can start from here, or null if one can. */
export function findStartProblem(piles: Piles, rules: GameRules): string | null {
  if (!hasMove(piles, rules)) return say("game-no-first-move", { count: piles.length, piles });
  return askPackage(() => isWinning(piles, rules)).problem ?? null;
}

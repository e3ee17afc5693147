// Rebuilds a puzzle's game from its saved moves, and asks the engine how it is going.
import { analyze } from "divisor-game";
import {
  countOwnMoves,
  findForcedWinner,
  type Game,
  getPiles,
  isComputersTurn,
  isOver,
} from "../game/game.ts";
import { readMoves } from "../game/link.ts";
import { isVisitor } from "../game/players.ts";
import { findDailyPuzzle } from "./daily.ts";
import { LADDER } from "./ladder.ts";
import type { PuzzleRecord } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";

/** "lost" and "slow" follow a slip: a step that the visitor must take back to reach the goal. */
export type Phase = "choosing" | "playing" | "lost" | "slow" | "solved";

export interface Attempt {
  puzzle: Puzzle;
  game: Game;
  phase: Phase;
}

/** `id` is a ladder puzzle's number or a date. */
export function loadAttempt(id: string, { first, moves = "" }: PuzzleRecord = {}): Attempt {
  const puzzle = LADDER[Number(id) - 1] ?? findDailyPuzzle(id);
  const { kind, piles, rules } = puzzle;
  const starter = kind === "side" ? first : "you";
  const setup = { piles, rules, opponent: "perfect" as const, first: starter ?? "you" };
  const { game } = readMoves(starter ? moves : "", setup);
  return { puzzle, game, phase: starter ? judgePhase(puzzle, game) : "choosing" };
}

export function judgePhase({ kind }: Puzzle, game: Game): Phase {
  if (!isVisitor(game.setup, findForcedWinner(game))) return "lost";
  if (kind === "fast" && countMovesInAll(game) > countMovesLeft(game, 0)) return "slow";
  return isOver(game) ? "solved" : "playing";
}

export function isSlip({ phase }: Attempt): boolean {
  return phase === "lost" || phase === "slow";
}

export function isAtStart({ puzzle, phase, game }: Attempt): boolean {
  return puzzle.kind === "side" ? phase === "choosing" : game.cursor === 0;
}

/** How many more moves of their own the visitor needs for the fastest win, after `count` moves. */
export function countMovesLeft(game: Game, count = game.cursor): number {
  const remoteness = analyze(getPiles(game, count), game.setup.rules).remoteness ?? 0;
  return countOwnMoves(remoteness, !isComputersTurn(game, count));
}

/** The visitor's moves so far plus those still needed. The visitor must have gone first. */
export function countMovesInAll(game: Game): number {
  return countOwnMoves(game.cursor, true) + countMovesLeft(game);
}

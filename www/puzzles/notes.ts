// Chooses what the foot of a puzzle's board says while there is no hint.
import { findWorthRule } from "../explainer/rules-of-thumb.ts";
import { getPiles, isComputersTurn } from "../game/game.ts";
import type { Piles } from "../game/setup.ts";
import { type Attempt, countMovesInAll, countMovesLeft, isAtStart } from "./attempt.ts";
import { type Chapter, findOwnChapter } from "./ladder.ts";
import type { Kind, Puzzle } from "./puzzle.ts";
import { applyBestMove, findReasonForSpeed, findReasonForWin, type Reason } from "./reasons.ts";

/** A method that the ladder teaches for several piles, and that some rules spoil. */
type Method = "halving" | "worths";

export type Note =
  | { kind: "opening" | "discovery"; chapter: Chapter }
  | { kind: "task"; task: Kind; failingMethod: Method | null }
  | { kind: "wrongSide"; wentSecond: boolean }
  /** The computer would leave `reply`. Null if it has no move. */
  | { kind: "losingMove"; reply: Piles | null }
  | { kind: "slowMove"; total: number; goal: number }
  | Reason;

export function chooseNote(attempt: Attempt): Note | null {
  const { puzzle, game, phase } = attempt;
  const chapter = findOwnChapter(puzzle);
  switch (phase) {
    case "lost":
      if (game.cursor === 0) return { kind: "wrongSide", wentSecond: isComputersTurn(game) };
      return { kind: "losingMove", reply: applyBestMove(getPiles(game), puzzle.rules) };
    case "slow":
      return { kind: "slowMove", total: countMovesInAll(game), goal: countMovesLeft(game, 0) };
    case "solved":
      if (puzzle === chapter?.puzzles.at(-1)) return { kind: "discovery", chapter };
      return (puzzle.kind === "fast" && findReasonForSpeed(game)) || findReasonForWin(game);
    default:
      if (!isAtStart(attempt)) return null;
      if (puzzle === chapter?.puzzles[0]) return { kind: "opening", chapter };
      return { kind: "task", task: puzzle.kind, failingMethod: findFailingMethod(puzzle) };
  }
}

function findFailingMethod({ piles, rules }: Puzzle): Method | null {
  if (piles.length === 1) return null;
  const worthRule = findWorthRule(piles, rules);
  if (!worthRule) return "worths";
  return worthRule.kind === "halving" ? null : "halving";
}

// How each step in a puzzle changes the puzzle's saved record.
import { type Choice, type Game, isComputersTurn, play } from "../game/game.ts";
import { writeMoves } from "../game/link.ts";
import { isSameSetup, type Setup } from "../game/setup.ts";
import { type Attempt, countMovesLeft, isSlip, loadAttempt } from "./attempt.ts";
import { listHints } from "./hints.ts";
import type { PuzzleRecord } from "./progress.ts";

export type PuzzleStep =
  /** "reply" is the computer's move. A move is ignored if `game` is no longer the puzzle's game. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "side"; first: Setup["first"] }
  | { type: "hint" | "takeBack" | "restart" };

const UNPLAYED: PuzzleRecord = { first: undefined, moves: undefined, toldAnswer: undefined };

/** Null for a step that does not apply. Only the first solution can earn the star. */
export function applyStep(id: string, before: PuzzleRecord, step: PuzzleStep): PuzzleRecord | null {
  const changes = findStepChanges(id, before, step);
  if (!changes) return null;
  const record = { ...before, hints: undefined, ...changes };
  const attempt = loadAttempt(id, record);
  if (record.hints || isSlip(attempt))
    return { ...record, [record.solved ? "replayHelped" : "helped"]: 1 };
  // Under misère the computer moves last, so the puzzle counts as solved one move early.
  const isWon = attempt.phase !== "choosing" && countMovesLeft(attempt.game) === 0;
  return isWon ? { ...record, solved: 1 } : record;
}

/** The last hint promises answers in "The idea", and the visitor needs them after this step. */
function noteLastHint(attempt: Attempt, { hints }: PuzzleRecord): PuzzleRecord {
  return { toldAnswer: hints && hints >= listHints(attempt).length ? 1 : undefined };
}

function findStepChanges(id: string, record: PuzzleRecord, step: PuzzleStep): PuzzleRecord | null {
  const attempt = loadAttempt(id, record);
  const { game, phase } = attempt;
  switch (step.type) {
    case "move":
    case "reply": {
      const isDue = phase === "playing" && isComputersTurn(game) === (step.type === "reply");
      const isSameGame =
        isSameSetup(game.setup, step.game.setup) && writeMoves(game) === writeMoves(step.game);
      if (!isDue || !isSameGame) return null;
      const moves = writeMoves(play(game, step.choice));
      return step.type === "reply" ? { moves } : { moves, ...noteLastHint(attempt, record) };
    }
    case "side":
      return phase === "choosing"
        ? { ...UNPLAYED, first: step.first, ...noteLastHint(attempt, record) }
        : null;
    case "takeBack":
      if (!isSlip(attempt)) return null;
      return game.cursor === 0
        ? UNPLAYED
        : { moves: writeMoves(game, game.cursor - 1) || undefined, toldAnswer: undefined };
    case "hint":
      return { hints: (record.hints ?? 0) + 1 };
    case "restart":
      return { ...UNPLAYED, replayHelped: undefined };
  }
}

// What the Puzzles screen remembers. The game itself is in `saved`, so every tab shows the same one.
import { digits, type FieldReader, upTo } from "../game/fields.ts";
import { type Choice, type Game, isComputersTurn, play } from "../game/game.ts";
import { writeMoves } from "../game/link.ts";
import type { Cause } from "../game/session.ts";
import { type Setup, sameSetup } from "../game/setup.ts";
import { type Attempt, attemptAt, isSlip } from "./attempt.ts";
import { dailyPuzzle } from "./daily.ts";
import { isDate } from "./dates.ts";
import { LADDER } from "./ladder.ts";
import { type Progress, resumedId, type Work, withWork } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";

export interface PuzzlesState {
  /** A ladder puzzle's number or a date. Until there is one, the progress decides. */
  chosen: string | null;
  cause: Cause;
  saved: Progress;
}

export type PuzzlesAction =
  /** A move names the game that it was chosen in, and is dropped if that has changed. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "side"; first: Setup["first"] }
  | { type: "choose"; id: string }
  | { type: "hint" | "takeBack" | "restart" | "clear" };

const UNPLAYED: Work = { first: undefined, moves: undefined };

export function initialPuzzles(): PuzzlesState {
  return { chosen: null, cause: "onward", saved: {} };
}

export function openPuzzles(reader: FieldReader, before: PuzzlesState): PuzzlesState {
  const linked = reader.read(
    "puzzle",
    `${upTo(LADDER.length)} or a date such as 2026-12-25`,
    (text) => (isDate(text) ? text : (digits(text, LADDER.length)?.toString() ?? null)),
  );
  return { ...before, chosen: linked ?? shownId(before), cause: "onward" };
}

export function shownId({ chosen, saved }: PuzzlesState): string {
  return chosen ?? resumedId(saved);
}

export function puzzleOf(id: string): Puzzle {
  return LADDER[Number(id) - 1] ?? dailyPuzzle(id);
}

export function attemptOf(state: PuzzlesState): Attempt {
  const id = shownId(state);
  return attemptAt(puzzleOf(id), state.saved[id]);
}

export function reducePuzzles(state: PuzzlesState, action: PuzzlesAction): PuzzlesState {
  if (action.type === "choose") return { ...state, chosen: action.id, cause: "onward" };
  const attempt = attemptOf(state);
  const { game, standing } = attempt;
  switch (action.type) {
    case "move":
    case "reply": {
      const isDue = standing === "playing" && isComputersTurn(game) === (action.type === "reply");
      const isSameGame =
        sameSetup(game.setup, action.game.setup) && writeMoves(game) === writeMoves(action.game);
      if (!isDue || !isSameGame) return state;
      return worked(state, { moves: writeMoves(play(game, action.choice)) });
    }
    case "side":
      return standing === "choosing" ? worked(state, { ...UNPLAYED, first: action.first }) : state;
    case "takeBack": {
      if (!isSlip(attempt)) return state;
      const before = game.cursor === 0 ? UNPLAYED : { moves: writeMoves(game, game.cursor - 1) };
      return { ...worked(state, before), cause: "undo" };
    }
    case "hint":
      return { ...worked(state, {}, true), cause: state.cause };
    case "restart":
      return worked(state, UNPLAYED);
    case "clear":
      return { ...initialPuzzles(), chosen: shownId(state) };
  }
}

/** Records a step, with the marks that it earns. The first solution settles the marks for good. */
function worked(state: PuzzlesState, step: Work, isHinted = false): PuzzlesState {
  const id = shownId(state);
  const work = { ...state.saved[id], ...step };
  const attempt = attemptAt(puzzleOf(id), work);
  if (!work.solved && (isHinted || isSlip(attempt))) work.helped = 1;
  if (attempt.standing === "solved") work.solved = 1;
  return { chosen: id, cause: "onward", saved: withWork(state.saved, id, work) };
}

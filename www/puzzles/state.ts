// The Puzzles screen's state. The moves are in the saved records, so every tab shows the same game.

import type { Records } from "../browser/records.ts";
import { type FieldReader, parseDigits } from "../game/fields.ts";
import type { Cause } from "../game/session.ts";
import type { Screen } from "../screen.ts";
import { say } from "../words/say.ts";
import { isDate } from "./dates.ts";
import { LADDER } from "./ladder.ts";
import { findNextOnLadder, LAST_PUZZLE, mergeWork, type Progress, WORK } from "./progress.ts";
import { explainRefusal, readProgress } from "./progress-link.ts";
import { namePuzzle } from "./sentences.ts";
import { applyStep, type PuzzleStep } from "./steps.ts";

export interface PuzzlesState {
  /** A ladder puzzle's number or a date. */
  id: string;
  cause: Cause;
  /** What a progress link holds, while the visitor decides whether to add it. */
  offered: Progress | null;
}

export type PuzzlesAction =
  | PuzzleStep
  | { type: "choose"; id: string }
  /** Puts a solved puzzle back to its start, where a chapter's opening words are shown. */
  | { type: "replay"; id: string }
  | { type: "clear" }
  /** `closeOffer` says which offer to close, because a second link may have replaced the first. */
  | { type: "offer" | "closeOffer"; offered: Progress | null }
  | { type: "addOffered" };

function readPuzzleId(text: string): string | null {
  return isDate(text) ? text : (parseDigits(text, LADDER.length)?.toString() ?? null);
}

/** Where the visitor last was or, if that puzzle is solved, the next one. */
function findPuzzleToResume(records: Records): string {
  const place = records.get(LAST_PUZZLE);
  const [daily, last] = [place?.daily, place?.id].map((id) => readPuzzleId(id ?? "") ?? undefined);
  const open = [daily, last].find((id) => id && !records.get(WORK, id)?.solved);
  return open ?? findNextOnLadder(records.all(WORK), last) ?? last ?? String(LADDER.length);
}

function startPuzzles(records: Records): PuzzlesState {
  return { id: findPuzzleToResume(records), cause: "onward", offered: null };
}

function openPuzzles(reader: FieldReader, before: PuzzlesState): PuzzlesState {
  const id = reader.read(
    "puzzle",
    (refused) => say("puzzles-link-not-a-puzzle", { ...refused, max: LADDER.length }),
    readPuzzleId,
  );
  const text = reader.fields.get("progress");
  const offered = text === undefined ? null : readProgress(text);
  if (text !== undefined && !offered) reader.problems.push(explainRefusal(text));
  return id ? { id, cause: "onward", offered } : { ...before, offered };
}

/** Makes `id` the puzzle that the next visit opens, unless it has been solved before. */
function savePlace(id: string, records: Records): void {
  if (records.get(WORK, id)?.solved) return;
  records.set(LAST_PUZZLE, "", isDate(id) ? { ...records.get(LAST_PUZZLE), daily: id } : { id });
}

function reducePuzzles(state: PuzzlesState, action: PuzzlesAction, records: Records): PuzzlesState {
  switch (action.type) {
    case "choose":
      if (!isDate(action.id)) savePlace(action.id, records);
      return { ...state, id: action.id, cause: "onward" };
    case "replay": {
      const work = records.get(WORK, action.id);
      const restarted = work?.solved && applyStep(action.id, work, { type: "restart" });
      if (restarted) records.set(WORK, action.id, restarted);
      return state;
    }
    case "clear":
      records.erase(WORK);
      records.erase(LAST_PUZZLE);
      return { ...state, cause: "onward" };
    case "addOffered": {
      const progress = records.all(WORK);
      for (const [id, theirs] of Object.entries(state.offered ?? {})) {
        const work = mergeWork(progress[id], theirs);
        if (work) records.set(WORK, id, work);
      }
      return state;
    }
    case "offer":
      return { ...state, offered: action.offered };
    case "closeOffer":
      return state.offered === action.offered ? { ...state, offered: null } : state;
    default: {
      const { id } = state;
      const work = applyStep(id, records.get(WORK, id) ?? {}, action);
      if (!work) return state;
      savePlace(id, records);
      records.set(WORK, id, work);
      if (action.type === "hint") return state;
      return { ...state, cause: action.type === "takeBack" ? "undo" : "onward" };
    }
  }
}

export const puzzlesScreen: Screen<PuzzlesState, PuzzlesAction> = {
  start: startPuzzles,
  open: openPuzzles,
  reduce: reducePuzzles,
  writeLink: ({ id }) => ({ puzzle: id }),
  getTitle: ({ id }) => namePuzzle(id),
  nameEntry: ({ id }) => id,
};

// The Puzzles screen's state. The moves are in the saved records, so every tab shows the same game.

import type { Records } from "../browser/records.ts";
import { getLocalDate } from "../browser/today.ts";
import { type FieldReader, parseDigits } from "../game/fields.ts";
import type { Cause } from "../game/session.ts";
import type { Screen } from "../screen.ts";
import { say } from "../words/say.ts";
import { isDate, listLastWeek } from "./dates.ts";
import { LADDER } from "./ladder.ts";
import {
  findNextOnLadder,
  isBegun,
  LAST_PUZZLE,
  mergePuzzleRecord,
  type Progress,
  PUZZLE_RECORD,
} from "./progress.ts";
import { findLinkProblem, readProgress } from "./progress-link.ts";
import { describeLinkProblem, namePuzzle } from "./sentences.ts";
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
  /** Puts a puzzle back to its start, where a chapter's opening words are shown. */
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
  // An older daily puzzle has no tile, so the visitor would not know where they were.
  const daily = listLastWeek(getLocalDate()).find((date) => date === place?.daily);
  const last = readPuzzleId(place?.id ?? "") ?? undefined;
  const open = [daily, last].find((id) => id && !records.get(PUZZLE_RECORD, id)?.solved);
  return (
    open ?? findNextOnLadder(records.all(PUZZLE_RECORD), last) ?? last ?? String(LADDER.length)
  );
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
  if (text !== undefined && !offered)
    reader.problems.push(describeLinkProblem(findLinkProblem(text)));
  return id ? { id, cause: "onward", offered } : { ...before, offered };
}

/** Makes `id` the puzzle that the next visit opens, unless it has been solved before. */
function savePlace(id: string, records: Records): void {
  if (records.get(PUZZLE_RECORD, id)?.solved) return;
  records.set(LAST_PUZZLE, "", isDate(id) ? { ...records.get(LAST_PUZZLE), daily: id } : { id });
}

/** Saves what was offered, and gives the puzzle to show: the next one, if that solves the present one. */
function addProgress({ id, offered }: PuzzlesState, records: Records): string {
  const before = records.all(PUZZLE_RECORD);
  for (const [offeredId, theirs] of Object.entries(offered ?? {})) {
    const record = mergePuzzleRecord(before[offeredId], theirs);
    if (record) records.set(PUZZLE_RECORD, offeredId, record);
  }
  const shown = before[id] ?? {};
  if (!offered?.[id] || shown.solved || isBegun(shown)) return id;
  return findNextOnLadder(records.all(PUZZLE_RECORD), isDate(id) ? undefined : id) ?? id;
}

function reducePuzzles(state: PuzzlesState, action: PuzzlesAction, records: Records): PuzzlesState {
  switch (action.type) {
    case "choose":
      if (!isDate(action.id)) savePlace(action.id, records);
      return { ...state, id: action.id, cause: "onward" };
    case "replay": {
      const restarted = applyStep(action.id, records.get(PUZZLE_RECORD, action.id) ?? {}, {
        type: "restart",
      });
      if (restarted) records.set(PUZZLE_RECORD, action.id, restarted);
      return state;
    }
    case "clear":
      records.erase(PUZZLE_RECORD);
      records.erase(LAST_PUZZLE);
      return { ...state, cause: "onward" };
    case "addOffered":
      return { ...state, id: addProgress(state, records) };
    case "offer":
      return { ...state, offered: action.offered };
    case "closeOffer":
      return state.offered === action.offered ? { ...state, offered: null } : state;
    default: {
      const { id } = state;
      const record = applyStep(id, records.get(PUZZLE_RECORD, id) ?? {}, action);
      if (!record) return state;
      savePlace(id, records);
      records.set(PUZZLE_RECORD, id, record);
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

import type { Screen } from "../screen.ts";
import { isProgress } from "./progress.ts";
import { Puzzles } from "./puzzles.tsx";
import { puzzleName } from "./sentences.ts";
import {
  initialPuzzles,
  openPuzzles,
  type PuzzlesAction,
  type PuzzlesState,
  reducePuzzles,
  shownId,
} from "./state.ts";

export const puzzles: Screen<PuzzlesState, PuzzlesAction> = {
  initial: initialPuzzles,
  open: openPuzzles,
  reduce: reducePuzzles,
  link: (state) => ({ puzzle: shownId(state) }),
  entry: shownId,
  title: (state) => puzzleName(shownId(state)),
  isSaved: isProgress,
  View: Puzzles,
};

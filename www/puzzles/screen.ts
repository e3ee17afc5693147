import { Records } from "../browser/records.ts";
import type { Screen } from "../screen.ts";
import { Puzzles } from "./puzzles.tsx";
import { puzzleName } from "./sentences.ts";
import {
  initialPuzzles,
  openPuzzles,
  type PuzzlesAction,
  type PuzzlesState,
  reducePuzzles,
} from "./state.ts";

export const puzzlesScreen: Screen<PuzzlesState, PuzzlesAction> = {
  initial: initialPuzzles,
  open: openPuzzles,
  reduce: reducePuzzles,
  link: ({ id }) => ({ puzzle: id }),
  title: ({ id }) => puzzleName(id),
  entry: ({ id }) => id,
  forNextPupil: () => initialPuzzles(new Records()),
  View: Puzzles,
};

import { writeMoves } from "../game/link.ts";
import type { Screen } from "../screen.ts";
import { sheetKey } from "./sheet.ts";
import {
  initialWorksheet,
  openWorksheet,
  reduceWorksheet,
  sheetLink,
  sheetOf,
  untouched,
  type WorksheetAction,
  type WorksheetState,
} from "./state.ts";
import { Worksheet } from "./worksheet.tsx";

export const worksheetScreen: Screen<WorksheetState, WorksheetAction> = {
  initial: initialWorksheet,
  open: openWorksheet,
  reduce: reduceWorksheet,
  link: (state) => ({ ...sheetLink(state), moves: writeMoves(state.session.game) }),
  entry: (state) => sheetKey(sheetOf(state)),
  forNextPupil: untouched,
  title: () => "Worksheet",
  View: Worksheet,
};

import { isRecordOf } from "../browser/merge.ts";
import type { Screen } from "../screen.ts";
import { isMarks } from "./marks.ts";
import {
  initialWorksheet,
  openWorksheet,
  reduceWorksheet,
  sheetKey,
  type WorksheetAction,
  type WorksheetState,
  worksheetLink,
} from "./state.ts";
import { Worksheet } from "./worksheet.tsx";

export const worksheet: Screen<WorksheetState, WorksheetAction> = {
  initial: initialWorksheet,
  open: openWorksheet,
  reduce: reduceWorksheet,
  link: worksheetLink,
  bookmark: ({ chosen, revealed, cleared }) => ({
    cell: chosen,
    revealed: revealed && 1,
    cleared: cleared && JSON.stringify(cleared),
  }),
  entry: sheetKey,
  title: () => "Worksheet",
  isSaved: (data) => isRecordOf(data, isMarks),
  View: Worksheet,
};

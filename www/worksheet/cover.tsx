import { isWinning } from "divisor-game";
import { useMemo } from "preact/hooks";
import { Pane } from "../controls/pane.tsx";
import { explainOutcome } from "../table/sentences.ts";
import { getOutcomeContent } from "../table/values.ts";
import { say } from "../words/say.ts";
import { GoOnButtons, StartForm } from "./choose-sheet.tsx";
import { OtherWorksheets } from "./other-worksheets.tsx";
import { listSheets } from "./saved-sheets.ts";
import { SheetGrid } from "./sheet-grid.tsx";
import { drawBlank } from "./show-marks.ts";
import { getWorksheet, type WorksheetProps } from "./state.ts";
import { TaskNote } from "./task-note.tsx";

/** More names than this go below the grid, or they would push it off a phone's first screen. */
const MOST_NAMES_ABOVE = 2;

/** What a worksheet opens on. It shows nobody's marks, and only it can show the key. */
export function Cover(props: WorksheetProps) {
  const { state, records, dispatch } = props;
  const { chosen, revealed } = state;
  const worksheet = getWorksheet(state);
  const { rules } = worksheet;
  const sheets = listSheets(worksheet, records);
  const goOnButtons = <GoOnButtons sheets={sheets} dispatch={dispatch} />;
  // The Reveal button is far below the grid, so go to the grid when the key appears.
  const focusRequest = useMemo(() => (revealed ? {} : null), [revealed]);
  const note = revealed ? explainOutcome(chosen, rules) : say("worksheet-cover-advice");
  return (
    <>
      <StartForm sheets={sheets} dispatch={dispatch} />
      {sheets.length <= MOST_NAMES_ABOVE && goOnButtons}
      <TaskNote worksheet={worksheet} />
      <SheetGrid
        {...props}
        above={<Pane>{note}</Pane>}
        getContent={(n) => (revealed ? getOutcomeContent(isWinning(n, rules)) : drawBlank())}
        focusRequest={focusRequest}
      />
      {sheets.length > MOST_NAMES_ABOVE && goOnButtons}
      <OtherWorksheets {...props} />
    </>
  );
}

import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/dialog.tsx";
import { ConfirmButton, DialogButton } from "../controls/dialog-button.tsx";
import { say } from "../words/say.ts";
import { type ClassList, compareWithList } from "../worksheet/class-list.ts";
import { isName, sortByName, tidyName } from "../worksheet/names.ts";
import type { Result } from "../worksheet/result.ts";
import { Scores } from "../worksheet/scores.tsx";
import { checkSheet, type Sheet } from "../worksheet/sheet.ts";
import type { Worksheet } from "../worksheet/worksheet.ts";
import { ResultGrid } from "./result-grid.tsx";
import type { ResultsProps } from "./state.ts";

export interface ListProps extends Pick<ResultsProps, "dispatch"> {
  worksheet: Worksheet;
  list: ClassList | undefined;
  /** This worksheet's sheets on the device. */
  sheets: readonly Sheet[];
}

/** The sheets whose work is not in the list. The teacher can open each, or remove it. */
export function Unfinished({ worksheet, list = {}, sheets, dispatch }: ListProps) {
  const results = sortByName(sheets)
    .map((sheet) => ({ ...checkSheet(sheet), ...worksheet }))
    .filter((result) => !["same", "older"].includes(compareWithList(result, list)));
  if (results.length === 0) return null;
  return (
    <div class="problem unfinished" tabIndex={-1}>
      <p>{say("results-unfinished", { count: results.length })}</p>
      <div class="row">
        {results.map((result) => (
          <SheetButton
            key={result.id}
            result={result}
            isListed={result.id in list}
            dispatch={dispatch}
          />
        ))}
      </div>
    </div>
  );
}

type Props = Pick<ResultsProps, "dispatch"> & { result: Result; isListed: boolean };

function SheetButton({ result, isListed, dispatch }: Props) {
  const name = tidyName(result.name);
  const label = isListed ? say("results-changed-sheet", { name }) : name;
  const handIn = {
    label: say("worksheet-hand-in"),
    onConfirm: () => dispatch({ type: "handIn", result }),
  };
  return (
    <DialogButton label={label || say("results-nameless-sheet")}>
      <Dialog title={say("results-unfinished-title")} confirm={isName(name) ? handIn : undefined}>
        <Scores result={result} />
        {!isName(name) && <p>{say("results-nameless-advice")}</p>}
        <GridInDialog result={result} />
        <ConfirmButton
          class="quiet"
          label={say("results-remove-sheet")}
          question={say("results-remove-sheet-question")}
          consequence={say("results-remove-sheet-consequence")}
          yes={say("results-remove-yes")}
          onConfirm={() => dispatch({ type: "remove", result })}
        />
      </Dialog>
    </DialogButton>
  );
}

/** A grid measures its room when it is first drawn, and a dialog has no room until it has opened. */
function GridInDialog({ result }: { result: Result }) {
  const [hasOpened, setOpened] = useState(false);
  useLayoutEffect(() => setOpened(true), []);
  return hasOpened ? <ResultGrid result={result} /> : null;
}

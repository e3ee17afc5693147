import { useState } from "preact/hooks";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { Switch } from "../controls/fields.tsx";
import { listed } from "../game/words.ts";
import { sheetsNotHandedIn, unlistedResults } from "./hand-over.ts";
import { sheetName } from "./sheet.ts";
import type { WorksheetProps } from "./state.ts";

export function NextPupil(props: WorksheetProps) {
  return (
    <DialogButton class="quiet" label="Next pupil">
      <PassOnDialog {...props} />
    </DialogButton>
  );
}

function PassOnDialog({ records, dispatch }: WorksheetProps) {
  const [keepsResults, setKeepsResults] = useState(true);

  function onConfirm() {
    dispatch({ type: "nextPupil", keepsResults });
    scrollTo(0, 0);
  }

  const names = [...new Set(unlistedResults(records).map(({ name }) => name))];
  const unsent = sheetsNotHandedIn(records).map(({ sheet }) => `“${sheetName(sheet)}”`);
  const confirm = { label: "Erase and pass on", onConfirm };
  return (
    <Dialog title="Pass this device on?" confirm={confirm}>
      <p>Your name, your marks and your place in the lesson are erased. Solved puzzles stay.</p>
      {unsent.length > 0 && (
        <p class="problem">{`The latest marks on ${listed(unsent)} are in no result that can be sent, and will be lost.`}</p>
      )}
      {names.length > 0 && (
        <>
          <p>
            The result of <bdi translate={false}>{listed(names)}</bdi> has not left this device,
            unless you sent it. If it is neither sent nor kept, it is lost for good.
          </p>
          <Switch
            label="Keep it in this device’s class list"
            value={keepsResults}
            onChange={setKeepsResults}
          />
        </>
      )}
    </Dialog>
  );
}

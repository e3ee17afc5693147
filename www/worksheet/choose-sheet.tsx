// The two ways from the cover to a sheet. Both go by the pupil's name.
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { LineForm } from "../controls/line-form.tsx";
import { sayWithMarkup } from "../words/markup.tsx";
import { say } from "../words/say.ts";
import { countMarks } from "./marks.ts";
import { Name, NameDialog } from "./name.tsx";
import { areAlike, findNameProblem, isName, sortByName, tidyName } from "./names.ts";
import type { Sheet } from "./sheet.ts";
import type { WorksheetProps } from "./state.ts";

type Props = Pick<WorksheetProps, "dispatch"> & { sheets: readonly Sheet[] };

export function StartForm({ sheets, dispatch }: Props) {
  const [typed, setTyped] = useState("");
  const [isAsking, setAsking] = useState(false);
  const name = tidyName(typed);
  const namesakes = sheets.filter((sheet) => areAlike(sheet.name, name));
  const start = () => dispatch({ type: "startSheet", name });
  return (
    <>
      <LineForm
        label={say("worksheet-your-name")}
        action={say("worksheet-start")}
        class="primary"
        keys="text"
        value={typed}
        onChange={setTyped}
        onSubmit={() => findNameProblem(name) ?? (namesakes.length > 0 ? setAsking(true) : start())}
      />
      {isAsking && (
        <Dialog title={say("worksheet-namesake-title")} onClose={() => setAsking(false)}>
          <p>{say("worksheet-namesake-question", { name })}</p>
          <GoOnButtons sheets={namesakes} dispatch={dispatch} />
          <div class="row go-on">
            <Button onClick={start}>
              {sayWithMarkup("worksheet-namesake-another", { name: <Name of={{ name }} /> })}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function GoOnButtons({ sheets, dispatch }: Props) {
  if (sheets.length === 0) return null;
  function drawButton(sheet: Sheet) {
    const { id, name, marks } = sheet;
    return isName(name) ? (
      <Button key={id} onClick={() => dispatch({ type: "goOn", id })}>
        {sayWithMarkup("worksheet-go-on-as", { name: <Name of={sheet} /> })}
      </Button>
    ) : (
      <DialogButton key={id} label={say("worksheet-nameless-sheet", { count: countMarks(marks) })}>
        <NameDialog
          title={say("worksheet-nameless-title")}
          action={say("worksheet-go-on")}
          name={name}
          onName={(name) => dispatch({ type: "goOn", id, name })}
        >
          {say("worksheet-nameless-advice")}
        </NameDialog>
      </DialogButton>
    );
  }
  return <div class="row go-on">{sortByName(sheets).map(drawButton)}</div>;
}

// The name on a sheet.
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { TextField } from "../controls/fields.tsx";
import { sayWithMarkup } from "../words/markup.tsx";
import { say } from "../words/say.ts";
import { findNameProblem, tidyName } from "./names.ts";
import type { SheetProps } from "./state.ts";

/** A name is never translated, and may be written right to left. */
export const Name = ({ of }: { of: { name: string } }) => (
  <bdi translate={false}>{tidyName(of.name)}</bdi>
);

/** Says whose sheet is open, and offers the way back to the cover. */
export function NameLine({ sheet, dispatch }: SheetProps) {
  const name = <Name of={sheet} />;
  return (
    <div class="name-line">
      <p class="pupil">{sayWithMarkup("worksheet-owner", { name })}</p>
      <div class="row">
        <Button class="link" onClick={() => dispatch({ type: "showCover" })}>
          {sayWithMarkup("worksheet-not-owner", { name })}
        </Button>
        <DialogButton class="link" label={say("worksheet-fix-spelling")}>
          <NameDialog
            title={say("worksheet-fix-spelling")}
            action={say("worksheet-save-name")}
            name={sheet.name}
            onName={(name) => dispatch({ type: "rename", name })}
          >
            {say("worksheet-fix-spelling-advice", { name: sheet.name })}
          </NameDialog>
        </DialogButton>
      </div>
    </div>
  );
}

interface DialogProps {
  title: string;
  action: string;
  name: string;
  onName: (name: string) => void;
  children: string;
}

export function NameDialog({ title, action, name, onName, children }: DialogProps) {
  const [typed, setTyped] = useState(name);
  const confirm = { label: action, onConfirm: () => findNameProblem(typed) ?? onName(typed) };
  return (
    <Dialog title={title} confirm={confirm}>
      <p>{children}</p>
      <TextField label={say("worksheet-name")} keys="text" value={typed} onChange={setTyped} />
    </Dialog>
  );
}

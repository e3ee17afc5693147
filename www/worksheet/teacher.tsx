import { useLayoutEffect, useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { useFrameNote } from "../browser/frame-note.tsx";
import { linkTo } from "../browser/links.ts";
import { LocalWarning } from "../browser/local-warning.tsx";
import { QrButton } from "../browser/qr-button.tsx";
import { Button } from "../controls/button.tsx";
import { ConfirmButton, DialogButton } from "../controls/dialog-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { SheetDialog } from "./sheet-dialog.tsx";
import { sheetLink, type WorksheetProps } from "./state.ts";

const KEY_COST =
  "A result will say that the key was opened. If marking has begun, the first try ends here.";

/** A new object for each press of a Print button. */
type Printing = { isKey: boolean };

/**
 * What was last asked to be printed. It holds until the next press or key, because a phone can fire
 * `afterprint` before it has drawn the page.
 */
export function usePrinting(): [Printing | null, (printing: Printing) => void] {
  const [printing, setPrinting] = useState<Printing | null>(null);
  useLayoutEffect(() => {
    if (!printing) return;
    const listening = new AbortController();
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => setPrinting(null), { capture: true, signal: listening.signal });
    }
    print();
    return () => listening.abort();
  }, [printing]);
  return [printing, setPrinting];
}

/** Setting, sharing, printing and revealing a worksheet, folded away from its pupil. */
export function Teacher(props: WorksheetProps & { onPrint: (printing: Printing) => void }) {
  const { state, dispatch, onPrint } = props;
  const [frameNote, onTried] = useFrameNote();
  const link = () => linkTo(sheetLink(state));
  const reveal = (on: boolean) => dispatch({ type: "reveal", on });
  function startPrint(isKey: boolean) {
    if (isKey) dispatch({ type: "printKey" });
    onPrint({ isKey });
    onTried();
  }
  return (
    <div class="teacher" tabIndex={-1}>
      <Disclosure summary="For the teacher">
        <DialogButton class="quiet" label="Rules and range">
          <SheetDialog {...props} />
        </DialogButton>
        <CopyButton class="quiet" label="Copy the pupils’ link" text={link} />
        <QrButton class="quiet" label="QR code for the pupils" link={link} />
        <LocalWarning />
        <Button class="quiet" onClick={() => startPrint(false)}>
          Print the sheet
        </Button>
        <ConfirmButton
          class="quiet"
          label="Print the key"
          question="Print every answer?"
          consequence={`The key shows the filled grid, and answers the sheet’s questions. ${KEY_COST}`}
          yes="Print the answers"
          onConfirm={() => startPrint(true)}
        />
        {state.revealed ? (
          <Button class="quiet" onClick={() => reveal(false)}>
            Hide the answers
          </Button>
        ) : (
          <ConfirmButton
            class="quiet"
            label="Reveal"
            question="Reveal every answer?"
            consequence={`The grid will show the key beside the marks. ${KEY_COST}`}
            yes="Show the answers"
            onConfirm={() => reveal(true)}
          />
        )}
        <a class="link" href="#screen=results">
          Collect the class’s results
        </a>
        {frameNote}
      </Disclosure>
    </div>
  );
}

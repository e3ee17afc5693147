import { useLayoutEffect, useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { useFrameNote } from "../browser/frame-note.tsx";
import { makeLinkInLanguage } from "../browser/links.ts";
import { LocalWarning } from "../browser/local-warning.tsx";
import { QrButton } from "../browser/qr-button.tsx";
import { Button } from "../controls/button.tsx";
import { ConfirmButton, DialogButton } from "../controls/dialog-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { TextField } from "../controls/fields.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { MOST_PRINTED } from "../table/print-sheet.tsx";
import { say } from "../words/say.ts";
import { LONGEST_CLASS_NAME, parseClassName } from "./names.ts";
import { RulesDialog } from "./rules-dialog.tsx";
import { type WorksheetProps, writePupilsLink } from "./state.ts";

/** A new object for each press of a Print button. */
type Printing = { isKey: boolean };

/**
 * Setting the value opens the print dialog. The next click or keydown resets it to null.
 * `afterprint` cannot do that, because a phone can fire it before it has drawn the page.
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

/** Setting, sharing, printing and revealing a worksheet, folded away on its cover. */
export function Teacher(props: WorksheetProps & { onPrint: (printing: Printing) => void }) {
  const { state, dispatch, onPrint } = props;
  const [frameNote, showFrameNote] = useFrameNote();
  const link = () => makeLinkInLanguage(writePupilsLink(state));
  const reveal = (on: boolean) => dispatch({ type: "reveal", on });
  function startPrint(isKey: boolean) {
    onPrint({ isKey });
    showFrameNote();
  }
  return (
    <div class="teacher" tabIndex={-1}>
      <Disclosure summary={say("worksheet-for-teacher")}>
        <ClassField {...props} />
        <DialogButton class="quiet" label={say("worksheet-rules-and-range")}>
          <RulesDialog {...props} />
        </DialogButton>
        <CopyButton class="quiet" label={say("worksheet-copy-pupils-link")} text={link} />
        <QrButton class="quiet" label={say("worksheet-pupils-qr-code")} link={link} />
        <LocalWarning />
        {state.last > MOST_PRINTED && (
          <p class="problem">{say("worksheet-most-printed", { max: MOST_PRINTED })}</p>
        )}
        <Button class="quiet" onClick={() => startPrint(false)}>
          {say("worksheet-print-sheet")}
        </Button>
        <ConfirmButton
          class="quiet"
          label={say("worksheet-print-key")}
          question={say("worksheet-print-key-question")}
          consequence={say("worksheet-print-key-consequence")}
          yes={say("worksheet-print-key-yes")}
          onConfirm={() => startPrint(true)}
        />
        {state.revealed ? (
          <Button class="quiet" onClick={() => reveal(false)}>
            {say("worksheet-hide-answers")}
          </Button>
        ) : (
          <ConfirmButton
            class="quiet"
            label={say("worksheet-reveal")}
            question={say("worksheet-reveal-question")}
            consequence={say("worksheet-reveal-consequence")}
            yes={say("worksheet-reveal-yes")}
            onConfirm={() => reveal(true)}
          />
        )}
        <a class="link" href="#screen=results">
          {say("worksheet-collect-results")}
        </a>
        {frameNote}
      </Disclosure>
    </div>
  );
}

/** It has no button to forget: the pupils' link has the class as soon as it is typed. */
function ClassField({ state, dispatch }: WorksheetProps) {
  // A link starts a new session, and so takes the place of what was typed.
  const [typed, setTyped] = useStateFor<string>(state.session);
  const isTooLong = parseClassName(typed ?? "") === null;
  function change(text: string) {
    setTyped(text);
    const className = parseClassName(text);
    if (className !== null) dispatch({ type: "setClass", className });
  }
  return (
    <div class="class-field stack tight">
      <TextField
        label={say("worksheet-class")}
        keys="text"
        value={typed ?? state.className}
        invalid={isTooLong}
        onChange={change}
      />
      <p class="note">{say("worksheet-class-note")}</p>
      {isTooLong && (
        <p role="alert" class="problem">
          {say("worksheet-class-too-long", { max: LONGEST_CLASS_NAME })}
        </p>
      )}
    </div>
  );
}

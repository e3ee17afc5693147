import { useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { linkTo } from "../browser/links.ts";
import { QrButton } from "../browser/qr-button.tsx";
import { ConfirmButton } from "../controls/confirm-button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { LineForm } from "../controls/line-form.tsx";
import { type Complaint, complaintOf } from "../controls/problem.tsx";
import { SubmitButton } from "../controls/submit-button.tsx";
import { nameProblem, resultLine } from "./result.ts";
import { MOST_LINKED_CELLS, writeResult } from "./result-code.ts";
import { Scores } from "./scores.tsx";
import { sheetName } from "./sheet.ts";
import { logOf, resultOf, type WorksheetProps } from "./state.ts";

export const TOO_LONG_TO_SEND = `This worksheet’s result can be shown, but not sent: a link holds at most ${MOST_LINKED_CELLS} numbers.`;

export function HandIn(props: WorksheetProps) {
  const { state, records, dispatch } = props;
  const [complaint, setComplaint] = useState<Complaint | null>(null);
  const [isShowing, setShowing] = useState(false);

  function handIn() {
    const problem = nameProblem(resultOf(state, records).name);
    setComplaint(complaintOf(problem));
    if (problem) return;
    dispatch({ type: "handIn", id: Math.floor(Math.random() * 2 ** 32) });
    setShowing(true);
  }

  return (
    <section class="card stack close" aria-labelledby="hand-in-title" tabIndex={-1}>
      <h2 id="hand-in-title">Finished?</h2>
      <LineForm
        label="Your name"
        typed={logOf(state, records).name ?? ""}
        keys="text"
        complaint={complaint}
        onType={(name) => dispatch({ type: "name", name })}
        onDismiss={() => setComplaint(null)}
      >
        <SubmitButton class="primary" onSubmit={handIn}>
          Hand in
        </SubmitButton>
      </LineForm>
      <div class="row spread next-pupil">
        <p class="note">Sharing this device?</p>
        <NextPupil {...props} />
      </div>
      {isShowing && <ResultDialog {...props} onClose={() => setShowing(false)} />}
    </section>
  );
}

function ResultDialog({ onClose, ...props }: WorksheetProps & { onClose: () => void }) {
  const result = resultOf(props.state, props.records);
  const link = () => linkTo({ result: writeResult(result) });
  const fits = result.last <= MOST_LINKED_CELLS;
  return (
    <Dialog title={sheetName(result)} onClose={onClose}>
      <Scores result={result} />
      <p>{fits ? "Show this to your teacher, or copy it and send it." : TOO_LONG_TO_SEND}</p>
      <div class="row">
        {fits && (
          <>
            <CopyButton label="Copy my result" text={() => `${resultLine(result)} ${link()}`} />
            <QrButton label="QR code" link={link} />
          </>
        )}
        <NextPupil {...props} />
      </div>
    </Dialog>
  );
}

function NextPupil({ dispatch }: WorksheetProps) {
  return (
    <ConfirmButton
      label="Next pupil"
      question="Pass this device on?"
      consequence="Your name and your marks on every worksheet are erased for good, so hand in first. Solved puzzles stay."
      yes="Erase and pass on"
      onConfirm={() => {
        dispatch({ type: "nextPupil" });
        scrollTo(0, 0);
      }}
    />
  );
}

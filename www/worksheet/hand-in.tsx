import { useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { linkTo } from "../browser/links.ts";
import { QrButton } from "../browser/qr-button.tsx";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { LineForm } from "../controls/line-form.tsx";
import { NextPupil } from "./next-pupil.tsx";
import { LEAST_ID, nameProblem, resultFrom, resultLine } from "./result.ts";
import { MOST_LINKED_CELLS, readResult, writeResult } from "./result-code.ts";
import { attemptsOn } from "./saved.ts";
import { Scores } from "./scores.tsx";
import { sheetName } from "./sheet.ts";
import { sheetOf, type WorksheetProps } from "./state.ts";

export const TOO_LONG_TO_SEND = `This worksheet’s result can be shown, but not sent: a link holds at most ${MOST_LINKED_CELLS} numbers.`;

export function HandIn(props: WorksheetProps) {
  const { state, records, dispatch } = props;
  const [step, setStep] = useState<"asking" | "showing" | null>(null);
  const { current, handedIn } = attemptsOn(sheetOf(state), records);
  const [draft, last] = [resultFrom(sheetOf(state), current, 0), readResult(handedIn ?? "")];
  const result = last ?? draft;
  const link = () => linkTo({ result: writeResult(result) });
  const message = () => `${resultLine(result)} ${link()}`;
  const close = () => setStep(null);

  function handIn(isAnotherPupil: boolean) {
    const [lot = 0] = crypto.getRandomValues(new Uint32Array(1));
    dispatch({ type: "handIn", id: LEAST_ID + lot, isAnotherPupil });
    setStep("showing");
  }

  function submit() {
    const problem = nameProblem(draft.name);
    if (problem) return problem;
    if (last && (last.id !== draft.id || last.name !== draft.name)) setStep("asking");
    else handIn(false);
  }

  return (
    <section class="card stack close" aria-labelledby="hand-in-title" tabIndex={-1}>
      <h2 id="hand-in-title">Finished?</h2>
      <LineForm
        label="Your name"
        value={current.name}
        keys="text"
        onChange={(name) => dispatch({ type: "name", name })}
        action="Hand in"
        class="primary"
        onSubmit={submit}
      />
      <div class="row spread">
        <p class="note">Sharing this device?</p>
        <NextPupil {...props} />
      </div>
      {step === "asking" && (
        <Dialog title="Was that you?" onClose={close}>
          <p>
            This sheet was last handed in by <bdi translate={false}>{last?.name}</bdi>. If that was
            someone else, their result is kept in this device’s class list.
          </p>
          <Button onClick={() => handIn(false)}>Yes, update my result</Button>
          <Button onClick={() => handIn(true)}>No, I am another pupil</Button>
        </Dialog>
      )}
      {step === "showing" && (
        <Dialog title={sheetName(result)} onClose={close}>
          <Scores result={result} />
          <p>{last ? "Show this to your teacher, or copy it and send it." : TOO_LONG_TO_SEND}</p>
          <div class="row spread">
            {last && <CopyButton class="primary" label="Copy my result" text={message} />}
            {last && <QrButton class="quiet" label="QR code" link={link} />}
            <NextPupil {...props} />
          </div>
        </Dialog>
      )}
    </section>
  );
}

import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import { QrButton } from "../browser/qr-button.tsx";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { say } from "../words/say.ts";
import { describeResult, type Result } from "./result.ts";
import { MOST_LINKED_CELLS, writeResult } from "./result-code.ts";
import { Scores } from "./scores.tsx";
import type { WorksheetProps } from "./state.ts";
import { nameWorksheet } from "./worksheet.ts";

export function HandIn({ dispatch }: WorksheetProps) {
  return (
    <section class="card stack close" aria-labelledby="hand-in-title">
      <h2 id="hand-in-title">{say("worksheet-finished")}</h2>
      <div class="row">
        <Button class="primary" onClick={() => dispatch({ type: "handIn" })}>
          {say("worksheet-hand-in")}
        </Button>
      </div>
      <p class="note">{say("worksheet-hand-in-note")}</p>
    </section>
  );
}

export function ResultDialog({ result, onClose }: { result: Result; onClose: () => void }) {
  // The teacher reads it in their own language.
  const link = () => makeLink({ result: writeResult(result) });
  const message = () => `${describeResult(result)} ${link()}`;
  return (
    <Dialog title={nameWorksheet(result)} onClose={onClose}>
      <Scores result={result} />
      {result.last > MOST_LINKED_CELLS ? (
        <p>{say("worksheet-too-long-to-send", { max: MOST_LINKED_CELLS })}</p>
      ) : (
        <>
          <p>{say("worksheet-result-advice")}</p>
          <div class="row spread">
            <CopyButton class="primary" label={say("worksheet-copy-result")} text={message} />
            <QrButton class="quiet" label={say("worksheet-result-qr-code")} link={link} />
          </div>
        </>
      )}
    </Dialog>
  );
}

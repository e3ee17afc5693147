import { generate } from "lean-qr/nano";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { say } from "../words/say.ts";
import { LocalWarning } from "./local-warning.tsx";

/** The largest code holds about 2,900 characters, but cameras give up well before that. */
const LONGEST_LINK = 1500;

/** Several links are shown in turn. */
type GetLinks = () => string | string[];

/** Fills the window with a link's QR code, for a projector or for another device's camera. */
export function QrButton(props: { label: string; class?: string; link: GetLinks }) {
  return (
    <span class="qr">
      <DialogButton label={props.label} class={props.class}>
        <QrDialog link={props.link} />
      </DialogButton>
    </span>
  );
}

function QrDialog(props: { link: GetLinks }) {
  const links = [props.link()].flat();
  const [turns, setTurns] = useState(0);
  const at = turns % links.length;
  const link = links[at] ?? "";
  function draw(canvas: HTMLCanvasElement | null) {
    if (canvas) generate(link).toCanvas(canvas, { off: [255, 255, 255] });
  }
  return (
    <Dialog title={say("browser-scan")}>
      {links.length > 1 && (
        <div class="row spread">
          <p aria-live="polite">
            {say("browser-qr-place", { place: at + 1, count: links.length })}
          </p>
          <Button onClick={() => setTurns(turns + 1)}>{say("browser-qr-next")}</Button>
        </div>
      )}
      {link.length > LONGEST_LINK ? (
        <p class="problem">{say("browser-qr-too-long")}</p>
      ) : (
        <>
          <canvas ref={draw} role="img" aria-label={say("browser-qr-picture")} />
          <LocalWarning />
          <p translate={false}>{link}</p>
        </>
      )}
    </Dialog>
  );
}

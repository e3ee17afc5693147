import { generate } from "lean-qr/nano";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { say } from "../words/say.ts";
import { LocalWarning } from "./local-warning.tsx";

/** The largest code holds about 2,900 characters, but cameras give up well before that. */
const LONGEST_LINK = 1500;

/** Fills the window with a link's QR code, for a projector. */
export function QrButton(props: { label: string; class?: string; link: () => string }) {
  return (
    <span class="qr">
      <DialogButton label={props.label} class={props.class}>
        <QrDialog link={props.link} />
      </DialogButton>
    </span>
  );
}

function QrDialog(props: { link: () => string }) {
  const link = props.link();
  function draw(canvas: HTMLCanvasElement | null) {
    if (canvas) generate(link).toCanvas(canvas, { off: [255, 255, 255] });
  }
  return (
    <Dialog title={say("browser-scan")}>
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

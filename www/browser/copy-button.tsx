import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";

const CONFIRMATION_MS = 2000;

interface Props {
  label: string;
  /** With this, the button opens the device's share sheet where there is one, under this name. */
  shareLabel?: string;
  class?: string;
  text: () => string;
  /** The text has gone to the clipboard or to the share sheet. */
  onDone?: () => void;
}

/** Copies text. Where the browser will not, it shows the text to be copied by hand. */
export function CopyButton({ label, shareLabel, class: className, text, onDone }: Props) {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string | null>(null);
  const sharing = "share" in navigator && shareLabel;
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    const wanted = text();
    try {
      await navigator.clipboard.writeText(wanted);
      setCopied(true);
      onDone?.();
    } catch {
      setUncopied(wanted);
    }
  }

  function share() {
    // An abort is the visitor's closing the sheet. A frame may forbid it altogether.
    navigator.share({ text: text() }).then(onDone, ({ name }) => {
      if (name !== "AbortError") copy();
    });
  }

  return (
    <span class={copied ? "copy copied" : "copy"}>
      <Button class={className} onClick={sharing ? share : copy}>
        <span>{sharing || label}</span>
      </Button>
      <span aria-live="polite">{copied && "Copied"}</span>
      {uncopied !== null && (
        <Dialog title="Copy it by hand" onClose={() => setUncopied(null)}>
          <p>This browser did not let the page copy. Select the text and copy it yourself.</p>
          <textarea
            aria-label="Text to copy"
            readOnly
            rows={4}
            translate={false}
            value={uncopied}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </span>
  );
}

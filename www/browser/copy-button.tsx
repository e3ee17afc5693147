import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { say } from "../words/say.ts";

const CONFIRMATION_MS = 2000;

export type Delivery = "copied" | "shared";

interface Props {
  label: string;
  /** If this is set and the device has a share sheet, the button has this label and opens it. */
  shareLabel?: string;
  class?: string;
  text: () => string;
  /** Called when the text has reached the clipboard, or an app chosen in the share sheet. */
  onDone?: (how: Delivery) => void;
}

/** Shares or copies text. If that fails, a dialog shows the text, so it can always be sent. */
export function CopyButton({ label, shareLabel, class: className, text, onDone }: Props) {
  const [copied, setCopied] = useState(false);
  const [failed, setFailed] = useState<"share" | "copy" | null>(null);
  const sharing = "share" in navigator && shareLabel;
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
      onDone?.("copied");
    } catch {
      setFailed("copy");
    }
  }

  function share() {
    // AbortError means that the user cancelled, or has no app to share with. Offer to copy instead.
    navigator.share({ text: text() }).then(
      () => onDone?.("shared"),
      ({ name }) => (name === "AbortError" ? setFailed("share") : copy()),
    );
  }

  // The dialog closes first, because a copy that fails opens another.
  const copyInstead = { label: say("browser-copy"), onConfirm: () => queueMicrotask(copy) };

  return (
    <span class={copied ? "copy copied" : "copy"}>
      <Button class={className} onClick={sharing ? share : copy}>
        <span>{sharing || label}</span>
      </Button>
      <span aria-live="polite">{copied && say("browser-copied")}</span>
      {failed && (
        <Dialog
          key={failed}
          title={say(failed === "copy" ? "browser-copy-failed" : "browser-share-failed")}
          confirm={failed === "copy" ? undefined : copyInstead}
          onClose={() => setFailed(null)}
        >
          <p>
            {say(failed === "copy" ? "browser-copy-failed-advice" : "browser-share-failed-advice")}
          </p>
          <textarea
            aria-label={say("browser-text-to-copy")}
            readOnly
            rows={4}
            translate={false}
            value={text()}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onCopy={() => onDone?.("copied")}
          />
        </Dialog>
      )}
    </span>
  );
}

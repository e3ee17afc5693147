import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StorageState, Trouble } from "./browser/storage.ts";
import { Button } from "./controls/button.tsx";
import { ConfirmButton } from "./controls/confirm-button.tsx";

const TROUBLES: Record<Trouble, string> = {
  refused: "this browser does not allow it",
  full: "this browser’s storage is full",
  damaged: "what is already saved here is damaged, and has been left as it is",
  later: "what is already saved here is from a later version, and has been left as it is",
};

interface Props {
  linkProblems: readonly string[];
  /** Null on a screen that saves nothing. */
  storage: StorageState | null;
  onDismiss: () => void;
}

/** What went wrong with the link or with saving. It lies over the page, so that nothing moves. */
export function Notices({ linkProblems, storage, onDismiss }: Props) {
  const [dismissed, setDismissed] = useState<Trouble | null>(null);
  const trouble = storage?.trouble === dismissed ? null : (storage?.trouble ?? null);
  const text = [
    ...linkProblems,
    ...(trouble ? [`Your work cannot be saved: ${TROUBLES[trouble]}. You can still go on.`] : []),
  ].join(" ");

  // Its room at the end of the page is never given back, which would move a page scrolled that far.
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    room.current?.style.setProperty("min-height", `${room.current.offsetHeight}px`);
  }, [text]);

  function dismiss() {
    if (trouble) setDismissed(trouble);
    onDismiss();
  }

  return (
    <div class="notices" ref={room}>
      {text && (
        <div class="problem row">
          <p key={text} role="alert">
            {text}
          </p>
          {storage && (trouble === "damaged" || trouble === "later") && (
            <ConfirmButton
              label="Replace it"
              question="Replace what is saved?"
              consequence="The puzzles, marks and place that could not be read are erased for good, and what you have done since opening this page is saved instead."
              yes="Erase and replace"
              onConfirm={storage.replace}
            />
          )}
          <Button onClick={dismiss}>Dismiss</Button>
        </div>
      )}
    </div>
  );
}

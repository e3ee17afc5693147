import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

interface Props {
  label: string;
  /** The accessible name, where it says more than the label. */
  name?: string;
  /** The id of what states the present choice. */
  describedBy?: string;
  class?: string;
  /** Draws the dialog, which costs nothing while it is closed. */
  children: (close: () => void) => ComponentChild;
}

export function DialogButton({ label, name, describedBy, class: className, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        class={className}
        aria-label={name}
        aria-haspopup="dialog"
        aria-describedby={describedBy}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

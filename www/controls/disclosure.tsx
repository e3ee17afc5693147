import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Its content exists only while it is open, so what is closed costs nothing. */
export function Disclosure({ summary, class: className, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class={className} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack disclosed">{children}</div>}
    </details>
  );
}

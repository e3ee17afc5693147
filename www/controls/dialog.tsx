import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { type Complaint, complaintOf, Problem } from "./problem.tsx";
import { reveal } from "./reveal.ts";
import { SubmitButton } from "./submit-button.tsx";

interface Props {
  title: string;
  /** In em. A dialog whose content changes names its height, so that its buttons stay put. */
  height?: number;
  /** What the dialog is for, which closes it, unless a sentence is returned to say what is wrong. */
  confirm?: { label: string; onConfirm: () => unknown };
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, height, confirm, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [complaint, setComplaint] = useState<Complaint | null>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    const root = dialog.getRootNode() as ParentNode;
    dialog.showModal();
    // Not a field, which would raise a phone's keyboard over the dialog.
    heading.current?.focus();
    // Hidden by an element's host, it would leave that page inert with nothing to close.
    const observer = new IntersectionObserver(
      (changes) => changes.at(-1)?.isIntersecting || dialog.close(),
      { root: dialog.ownerDocument },
    );
    observer.observe(dialog);
    return () => {
      observer.disconnect();
      // Closing hands the focus back to whatever opened it, which the dialog's work may have moved.
      dialog.close();
      queueMicrotask(() => reveal(root.querySelector(":focus-visible")));
    };
  }, []);

  function submit() {
    const problem = confirm?.onConfirm();
    if (typeof problem === "string") setComplaint(complaintOf(problem));
    else onClose();
  }

  const Frame = confirm ? "form" : "div";
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      style={{ height: height && `${height}em` }}
      // A removed dialog's event comes late, and would close the one that has been opened since.
      onClose={() => element.current && onClose()}
    >
      <Frame class="dialog-frame" onInput={() => setComplaint(null)}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="dialog-body stack" tabIndex={0}>
          <h2 id={titleId} ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {children}
        </div>
        <Problem complaint={complaint} />
        <div class="row dialog-buttons">
          <Button onClick={onClose}>{confirm ? "Cancel" : "Close"}</Button>
          {confirm && (
            <SubmitButton class="primary" onSubmit={submit}>
              {confirm.label}
            </SubmitButton>
          )}
        </div>
      </Frame>
    </dialog>
  );
}

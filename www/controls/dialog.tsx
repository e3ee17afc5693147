import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words/say.ts";
import { Button } from "./button.tsx";
import { useProblem } from "./problem.tsx";
import { scrollIntoView } from "./scroll-into-view.ts";

interface Props {
  title: string;
  /** In em. Set it if the content can change, so that the dialog's buttons do not move. */
  height?: number;
  /** The main button. If `onConfirm` returns a string, that problem is shown. If not, it closes. */
  confirm?: { label: string; onConfirm: () => unknown };
  /** For a dialog that no `DialogButton` has opened. */
  onClose?: () => void;
  children: ComponentChildren;
}

export const CloseDialog = createContext(() => {});

/** A frame can be taller than the screen. This centres the dialog in the part that is in sight. */
function placeInSight(ruler: HTMLElement | null): void {
  if (!ruler) return;
  const observer = new IntersectionObserver(([entry]) => {
    observer.disconnect();
    if (!entry?.isIntersecting) return;
    const { boundingClientRect: frame, intersectionRect: seen } = entry;
    ruler.parentElement?.style.setProperty("--above", `${seen.top - frame.top}px`);
    ruler.parentElement?.style.setProperty("--below", `${frame.bottom - seen.bottom}px`);
  });
  observer.observe(ruler);
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, height, confirm, children, ...props }: Props) {
  const closeOpener = useContext(CloseDialog);
  const onClose = props.onClose ?? closeOpener;
  const element = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [note, report] = useProblem();
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    const root = dialog.getRootNode() as ParentNode;
    dialog.showModal();
    // Focusing a field instead would open a phone's keyboard over the dialog.
    heading.current?.focus({ preventScroll: true });
    // If a host page hides our element, close the dialog. Left open, it would block that page.
    const observer = new IntersectionObserver(
      (changes) => changes.at(-1)?.isIntersecting || dialog.close(),
      { root: dialog.ownerDocument },
    );
    observer.observe(dialog);
    return () => {
      observer.disconnect();
      // Closing returns the focus to the opening button, which may have moved out of view.
      dialog.close();
      queueMicrotask(() => scrollIntoView(root.querySelector(":focus-visible")));
    };
  }, []);

  function submit() {
    const problem = confirm?.onConfirm();
    if (typeof problem === "string") report(problem);
    else onClose();
  }

  const Frame = confirm ? "form" : "div";
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      style={{ height: height && `${height}em` }}
      // Ignore the late event of a removed dialog. It would close a dialog opened since.
      onClose={() => element.current && onClose()}
    >
      <div class="dialog-ruler" ref={placeInSight} />
      <Frame class="dialog-frame" onInput={() => report()}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="dialog-body stack" tabIndex={0}>
          <h2 id={titleId} ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {children}
        </div>
        {note}
        <div class="row dialog-buttons">
          <Button onClick={onClose}>{say(confirm ? "controls-cancel" : "controls-close")}</Button>
          {confirm && (
            <Button type="submit" class="primary" onClick={submit}>
              {confirm.label}
            </Button>
          )}
        </div>
      </Frame>
    </dialog>
  );
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { Pane } from "../controls/pane.tsx";

/** Why the chosen cell holds what it does. It lies under the grid, or at the foot of the window. */
export function Reason({ sentence }: { sentence: string | undefined }) {
  const element = useRef<HTMLDivElement>(null);
  // Where it would hide a cell that was just pressed, it stands above that cell until the page scrolls.
  useLayoutEffect(() => {
    const reason = element.current as HTMLElement;
    const cell = reason.parentElement?.querySelector("[aria-selected=true]:focus");
    const [own, pressed] = [reason, cell].map((part) => part?.getBoundingClientRect());
    if (!own || !pressed || pressed.bottom <= own.top + 1 || cell?.matches(":focus-visible"))
      return;
    reason.style.translate = `0 ${pressed.top - own.bottom}px`;
    const drop = () => void reason.style.removeProperty("translate");
    addEventListener("scroll", drop, { once: true });
    return drop;
  }, [sentence]);
  return (
    <div class={sentence ? "reason given" : "reason"} ref={element}>
      <Pane>{sentence ?? "Choose a cell to see why."}</Pane>
    </div>
  );
}

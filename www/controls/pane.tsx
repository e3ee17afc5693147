import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "./use-size.ts";

/** Announced text in room of a fixed size. The rare text that is too long for it scrolls. */
export function Pane({ children, silent = false }: { children: string; silent?: boolean }) {
  const element = useRef<HTMLParagraphElement>(null);
  const size = useSize(element);
  useLayoutEffect(() => {
    const pane = element.current;
    if (!pane) return;
    pane.scrollTop = 0;
    // A keyboard stops here only if there is something to scroll.
    if (pane.scrollHeight > pane.clientHeight) pane.tabIndex = 0;
    else pane.removeAttribute("tabindex");
  }, [children, size]);
  return (
    <p class="pane" aria-live={silent ? "off" : "polite"} ref={element}>
      <span>{children}</span>
    </p>
  );
}

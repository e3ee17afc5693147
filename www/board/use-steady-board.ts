import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps the user's place while the board redraws itself. Both notes are taken before it does. */
export function useSteadyBoard(board: RefObject<HTMLElement | null>) {
  const focused = document.activeElement;
  const home = board.current?.contains(focused) && focused?.closest<HTMLElement>("[tabindex='-1']");
  const tool = focused?.closest(".tools button");
  const toolTop = tool?.getBoundingClientRect().top ?? 0;

  useLayoutEffect(() => {
    // A move removes the button that had the focus.
    if (home && document.activeElement === document.body) home.focus({ preventScroll: true });
    // The board's height follows its moves, which would slide Undo from under a tapping finger.
    if (tool) scrollBy(0, tool.getBoundingClientRect().top - toolTop);
  });
}

import { useRef } from "preact/hooks";
import { SessionBoard } from "../board/session-board.tsx";
import { Button } from "../controls/button.tsx";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { canUndo } from "../game/session.ts";
import { say } from "../words/say.ts";
import type { WorksheetProps } from "./state.ts";
import { findStartNear } from "./task.ts";

/** The board, to try the chosen number on. It has no hint or coach, which would give answers. */
export function TryBoard({ state: { session, chosen }, dispatch }: WorksheetProps) {
  const element = useRef<HTMLDivElement>(null);
  const { setup } = session.game;
  const start = findStartNear(chosen, setup.rules);

  function tryStart(n: number) {
    dispatch({ type: "start", setup: { ...setup, piles: [n], first: "you" } });
    scrollIntoView(element.current);
  }

  return (
    <div tabIndex={-1} ref={element}>
      <SessionBoard session={session} dispatch={dispatch} offers={[]}>
        <Button class="quiet" idle={!start} onClick={() => start && tryStart(start)}>
          {say("worksheet-try", { n: start ?? chosen })}
        </Button>
        <Button class="quiet" idle={!canUndo(session)} onClick={() => dispatch({ type: "undo" })}>
          {say("worksheet-undo")}
        </Button>
      </SessionBoard>
    </div>
  );
}

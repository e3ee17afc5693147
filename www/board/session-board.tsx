import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { type Hint, hintFor } from "../explainer/moves.ts";
import { isOver, isWaiting } from "../game/game.ts";
import { canRedo, canUndo, type Session, type SessionAction } from "../game/session.ts";
import { Board, type BoardProps, revealNote } from "./board.tsx";
import { useComputer } from "./use-computer.ts";

interface Props extends Pick<BoardProps, "coach" | "note" | "headline" | "actions" | "element"> {
  session: Session;
  dispatch: (action: SessionAction) => void;
  /** Whether Undo and Redo are offered, and whether Hint is. */
  offers?: { undo: boolean; hint: boolean };
  /** Undo is offered, but unavailable. */
  isFinal?: boolean;
  /** Further tools. */
  children?: ComponentChildren;
}

const ALL_OFFERS = { undo: true, hint: true };

/** The board with its opponent, and with Undo, Redo and Hint. */
export function SessionBoard({
  session,
  dispatch,
  offers = ALL_OFFERS,
  isFinal,
  children,
  ...shown
}: Props) {
  const { game, cause } = session;
  const [hint, setHint] = useStateFor<Hint>(game);
  useComputer(game, dispatch);
  const room = useRef<HTMLDivElement>(null);

  function giveHint() {
    setHint(hintFor(game));
    revealNote(room.current);
  }

  return (
    <div class="board-and-tools" ref={room}>
      <Board
        {...shown}
        game={game}
        cause={cause}
        hint={offers.hint ? hint : null}
        onMove={(choice) => dispatch({ type: "move", game, choice })}
      />
      <div class="row tools">
        {offers.undo && (
          <>
            <Button
              class="quiet"
              unavailable={isFinal || !canUndo(session)}
              onClick={() => dispatch({ type: "undo" })}
            >
              Undo
            </Button>
            <Button
              class="quiet"
              unavailable={!canRedo(session)}
              onClick={() => dispatch({ type: "redo" })}
            >
              Redo
            </Button>
          </>
        )}
        {offers.hint && (
          <Button class="quiet" unavailable={isOver(game) || isWaiting(game)} onClick={giveHint}>
            Hint
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { type Suggestion, suggestMove } from "../explainer/moves.ts";
import { isOver, isWaiting } from "../game/game.ts";
import { canRedo, canUndo, type Session, type SessionAction } from "../game/session.ts";
import { say } from "../words/say.ts";
import { writeHint } from "./advice.ts";
import { Board, type BoardProps, scrollToBoard } from "./board.tsx";
import { useComputer } from "./use-computer.ts";

interface Props extends Pick<BoardProps, "coach" | "headline" | "note" | "actions"> {
  session: Session;
  dispatch: (action: SessionAction) => void;
  /** The tools under the board: "undo" gives Undo and Redo, and "hint" gives Hint. */
  offers: readonly string[];
  /** Makes Undo unavailable. */
  isFinal?: boolean;
  /** More tools, shown after those. */
  children?: ComponentChildren;
}

type Tool = "board-undo" | "board-redo" | "board-hint";

const drawTool = (tool: Tool, isAvailable: boolean, onClick: () => void) => (
  <Button key={tool} class="quiet" unavailable={!isAvailable} onClick={onClick}>
    {say(tool)}
  </Button>
);

/** The board with its opponent, and with Undo, Redo and Hint. */
export function SessionBoard({ session, dispatch, offers, isFinal, children, ...shown }: Props) {
  const { game, cause } = session;
  const [suggestion, setSuggestion] = useStateFor<Suggestion>(game);
  useComputer(game, dispatch);
  const room = useRef<HTMLDivElement>(null);

  function giveHint() {
    setSuggestion(suggestMove(game));
    scrollToBoard(room.current);
  }

  return (
    <div ref={room}>
      <Board
        {...shown}
        game={game}
        cause={cause}
        hint={suggestion && offers.includes("hint") ? writeHint(game, suggestion) : null}
        onMove={(choice) => dispatch({ type: "move", game, choice })}
      />
      <div class="row tools">
        {offers.includes("undo") && [
          drawTool("board-undo", !isFinal && canUndo(session), () => dispatch({ type: "undo" })),
          drawTool("board-redo", canRedo(session), () => dispatch({ type: "redo" })),
        ]}
        {offers.includes("hint") &&
          drawTool("board-hint", !isOver(game) && !isWaiting(game), giveHint)}
        {children}
      </div>
    </div>
  );
}

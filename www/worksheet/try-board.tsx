import { Board } from "../board/board.tsx";
import type { Hint } from "../board/narration.ts";
import { useComputer } from "../board/use-computer.ts";
import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { canUndo } from "../game/session.ts";
import { startProblem } from "../game/setup.ts";
import { numeral } from "../game/words.ts";
import type { WorksheetProps } from "./state.ts";

/** The board, to try the chosen number on. It has no hint or coach, which would give answers. */
export function TryBoard({ state: { session, chosen }, dispatch }: WorksheetProps) {
  const { game, cause } = session;
  const [refusal, setRefusal] = useStateFor<Hint>(game);
  useComputer(game, dispatch);

  function tryChosen() {
    const setup = { ...game.setup, piles: [chosen], first: "you" as const };
    const sentence = startProblem(setup.piles, setup.rules);
    if (sentence) setRefusal({ sentence });
    else dispatch({ type: "start", setup });
  }

  return (
    <div class="board-and-tools" tabIndex={-1}>
      <div class="try">
        <Button onClick={tryChosen}>{`Try ${numeral(chosen)} on the board`}</Button>
        {canUndo(session) && <Button onClick={() => dispatch({ type: "undo" })}>Undo</Button>}
      </div>
      <Board
        game={game}
        cause={cause}
        hint={refusal}
        onMove={(choice) => dispatch({ type: "move", game, choice })}
      />
    </div>
  );
}

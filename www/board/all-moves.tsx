import { limits } from "divisor-game";
import { useState } from "preact/hooks";
import { Dialog } from "../controls/dialog.tsx";
import { NumberForm } from "../controls/number-form.tsx";
import { Pager } from "../controls/pager.tsx";
import { pilesAt, playedMove } from "../game/game.ts";
import { asked } from "../game/refusals.ts";
import { capitalised, counted, numeral } from "../game/words.ts";
import { MoveButton, type Turn } from "./move-button.tsx";

const MOVES_ON_A_PAGE = 16;

interface Props {
  turn: Turn;
  pile: number;
  moves: readonly number[];
  onClose: () => void;
}

/** Every move of a pile, a page at a time. Where there are several pages, one can be typed. */
export function AllMoves({ turn, pile, moves, onClose }: Props) {
  const [from, setFrom] = useState(0);
  const isPaged = moves.length > MOVES_ON_A_PAGE;

  function playTyped(subtract: number): string | undefined {
    const { problem } = asked(() => playedMove(turn.game, { pile, subtract }));
    if (problem) return `${capitalised(problem)}.`;
    turn.onMove({ pile, subtract });
  }

  return (
    <Dialog
      title={`${counted(moves.length, "move")} from ${numeral(pilesAt(turn.game)[pile] ?? 0)}`}
      height={isPaged ? 32 : undefined}
      onClose={onClose}
    >
      {isPaged && (
        <NumberForm
          label="Type a divisor"
          subject="The divisor"
          action="Take"
          max={limits.maxPile}
          onSubmit={playTyped}
        />
      )}
      <Pager
        noun="moves"
        total={moves.length}
        perPage={MOVES_ON_A_PAGE}
        from={from}
        onChange={setFrom}
      />
      <ul class="moves">
        {moves.slice(from, from + MOVES_ON_A_PAGE).map((subtract) => (
          <MoveButton key={subtract} turn={turn} choice={{ pile, subtract }} />
        ))}
      </ul>
    </Dialog>
  );
}

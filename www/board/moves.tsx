import { useMemo, useRef } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useSize } from "../controls/use-size.ts";
import { useStateFor } from "../controls/use-state-for.ts";
import { counted } from "../game/words.ts";
import { AllMoves } from "./all-moves.tsx";
import { MORE_WIDTH, movesToShow } from "./fit.ts";
import { MoveButton, type Turn } from "./move-button.tsx";

interface Props {
  turn: Turn;
  pile: number;
  moves: readonly number[];
  /** How many rows of buttons the board has room for. */
  rows: number;
}

/** As many of a pile's moves as its room holds. The rest are in a dialog, so the board never grows. */
export function Moves({ turn, pile, moves, rows }: Props) {
  const { game, hinted } = turn;
  const element = useRef<HTMLUListElement>(null);
  const size = useSize(element);
  const [browsing, setBrowsing] = useStateFor<boolean>(game);
  const pinned = hinted?.pile === pile ? hinted.subtract : undefined;
  const coached = turn.valued !== null;
  // A hair less than is measured, which is rounded.
  const width = size && (size.width - 1) / size.em;
  const shown = useMemo(
    () => (width ? movesToShow(moves, { width, rows, coached }, pinned) : []),
    [moves, width, rows, coached, pinned],
  );
  const ofPile = game.setup.piles.length > 1 ? ` of pile ${pile + 1}` : "";

  return (
    <>
      <ul class="moves" ref={element}>
        {shown.map((subtract) => (
          <MoveButton key={`${game.cursor} ${subtract}`} turn={turn} choice={{ pile, subtract }} />
        ))}
        {size && shown.length < moves.length && (
          <li key={game.cursor} class="move more" style={{ width: `${MORE_WIDTH}em` }}>
            <Button
              aria-label={`More: all ${counted(moves.length, "move")}${ofPile}`}
              aria-haspopup="dialog"
              unavailable={turn.waiting}
              onClick={() => setBrowsing(true)}
            >
              More
            </Button>
          </li>
        )}
      </ul>
      {browsing && (
        <AllMoves turn={turn} pile={pile} moves={moves} onClose={() => setBrowsing(false)} />
      )}
    </>
  );
}

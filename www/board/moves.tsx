import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { counted } from "../game/words.ts";
import { AllMoves } from "./all-moves.tsx";
import { MoveButton, type Turn } from "./move-button.tsx";

/** How many short buttons a pile may have on a phone's board and on a wide one, by the number of piles. */
const PLACES: Record<number, [narrow: number, wide: number]> = { 1: [18, 24], 2: [10, 16] };
const PLACES_IN_A_ROW = [5, 8];

interface Props {
  turn: Turn;
  pile: number;
  moves: readonly number[];
}

/** All the moves if `places` holds them. Otherwise `pinned` and both ends, with a place left for More. */
export function someMoves(moves: readonly number[], places: number, pinned?: number): number[] {
  // Three digits take one place, and each two more another half.
  const placesFor = (move: number) => Math.max(1, Math.floor(String(move).length / 2) / 2 + 0.5);
  const fit = (some: readonly number[], room: number) =>
    some.length <= room && some.reduce((sum, move) => sum + placesFor(move), 0) <= room;
  if (fit(moves, places)) return [...moves];
  const chosen = new Set(pinned ? [pinned] : []);
  for (let turn = 0; ; turn++) {
    const next = moves.at(turn % 2 ? -(turn + 1) / 2 : turn / 2) as number;
    if (!fit([...new Set([...chosen, next])], places - 1)) return [...chosen].sort((a, b) => a - b);
    chosen.add(next);
  }
}

/** A pile's moves, or some of them and a dialog with the rest, so that the board never grows. */
export function Moves({ turn, pile, moves }: Props) {
  const { game, hint, valued, waiting } = turn;
  const [browsing, setBrowsing] = useStateFor<boolean>(game);
  const { length } = game.setup.piles;
  const pinned = hint?.pile === pile ? hint.subtract : undefined;
  // A verdict makes a lone pile's buttons a fifth wider.
  const [narrow = [], wide = []] = (PLACES[length] ?? PLACES_IN_A_ROW).map((places) =>
    someMoves(moves, valued && length === 1 ? places / 1.2 : places, pinned),
  );

  return (
    <>
      <ul class="moves">
        {wide.map((subtract) => (
          <MoveButton
            key={`${game.cursor} ${subtract}`}
            class={narrow.includes(subtract) ? "move" : "move if-wide"}
            turn={turn}
            choice={{ pile, subtract }}
          />
        ))}
        {narrow.length < moves.length && (
          <li key={game.cursor} class={wide.length < moves.length ? "move" : "move if-narrow"}>
            <Button
              aria-label={`More: all ${counted(moves.length, "move")}${length > 1 ? ` of pile ${pile + 1}` : ""}`}
              aria-haspopup="dialog"
              data-rest
              unavailable={waiting}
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

import { DialogButton } from "../controls/dialog-button.tsx";
import { type Game, getPiles } from "../game/game.ts";
import { say } from "../words/say.ts";
import { AllMoves } from "./all-moves.tsx";
import { hasCounters } from "./arrangement.ts";
import { MoveButton, type Turn } from "./move-button.tsx";

/** How many short buttons fit on a small, a medium and a wide board. moves.css shows one set. */
function countPlaces({ game, valued }: Turn): number[] {
  const { piles } = game.setup;
  if (piles.length === 1 && valued) return countLabelledPlaces(game);
  if (piles.length === 1) return [18, 18, 24];
  const lostToNumber = piles.some((pile) => pile >= 1000) ? 1.5 : 0;
  const rows = piles.length === 2 ? 2 : 1;
  return [4, 5, 7].map((inRow) => rows * (inRow - lostToNumber));
}

/** Coach's labels make a single pile's buttons wider, and more so in some languages. */
function countLabelledPlaces(game: Game): number[] {
  const isLong = say("board-label-counted", { wins: false, moves: 10 }).length > 11;
  // Counters leave room for only two rows of buttons.
  const places = hasCounters(getPiles(game)) ? [10, 10, 14] : [12, 15, 21];
  return places.map((count) => Math.floor(isLong ? 0.8 * count : count));
}

export interface MovesProps {
  turn: Turn;
  pile: number;
  moves: readonly number[];
}

/**
 * Chooses the moves to show. If not all of them fit, one place is kept for More. The other places
 * go to the hinted move, then to the smallest move, the largest, the second smallest and so on.
 */
export function pickMoves(moves: readonly number[], places: number, hinted?: number): number[] {
  // Up to three digits take one place. Every two more digits take half a place more.
  const measure = (move: number) => Math.max(1, Math.floor(String(move).length / 2) / 2 + 0.5);
  const fits = (some: readonly number[], room: number) =>
    some.length <= room && some.reduce((sum, move) => sum + measure(move), 0) <= room;
  if (fits(moves, places)) return [...moves];
  const chosen = new Set(hinted ? [hinted] : []);
  for (let turn = 0; ; turn++) {
    const next = moves.at(turn % 2 ? -(turn + 1) / 2 : turn / 2) as number;
    if (!fits([...new Set([...chosen, next])], places - 1))
      return [...chosen].sort((a, b) => a - b);
    chosen.add(next);
  }
}

/** A pile's moves, or some of them and a dialog with the rest, so that the board never grows. */
export function Moves({ turn, pile, moves }: MovesProps) {
  const { game, hint, waiting } = turn;
  const { length } = game.setup.piles;
  const hinted = hint?.pile === pile ? hint.subtract : undefined;
  const shown = countPlaces(turn).map((places) => pickMoves(moves, places, hinted));
  const widestWithMore = shown.findLastIndex((some) => some.length < moves.length);

  return (
    <ul class={moves.length > 5 ? "moves" : "moves few"}>
      {shown.at(-1)?.map((subtract) => (
        <MoveButton
          key={`${game.cursor} ${subtract}`}
          data-from={shown.findIndex((some) => some.includes(subtract))}
          turn={turn}
          choice={{ pile, subtract }}
        />
      ))}
      {widestWithMore >= 0 && (
        <li key={game.cursor} class="move" data-until={widestWithMore}>
          <DialogButton
            label={say("board-more")}
            aria-label={say(length > 1 ? "board-more-moves-of-pile" : "board-more-moves", {
              count: moves.length,
              pile: pile + 1,
            })}
            data-next-focus
            unavailable={waiting}
          >
            <AllMoves turn={turn} pile={pile} moves={moves} />
          </DialogButton>
        </li>
      )}
    </ul>
  );
}

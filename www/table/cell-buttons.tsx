import { Button } from "../controls/button.tsx";
import { numeral } from "../game/words.ts";

const PLAY_EM = 9;

interface Props {
  /** In em. */
  width: number;
  /** The chosen cell, if a game can start from it. */
  playable: number | null;
  /** Those that its explanation rests on. */
  cells: readonly number[];
  onPlay: ((n: number) => void) | undefined;
  onGoTo: (n: number) => void;
}

/** What can be done with the chosen cell, as far as one line holds it. */
export function CellButtons({ width, playable, cells, onPlay, onGoTo }: Props) {
  const each = Math.max(3.25, numeral(cells[0] ?? 0).length * 0.62 + 2.2);
  const fitting = Math.max(0, Math.floor((width - (onPlay ? PLAY_EM : 0)) / each));
  return (
    <div class="cell-buttons">
      {onPlay && (
        <Button unavailable={!playable} onClick={() => playable && onPlay(playable)}>
          Play from here
        </Button>
      )}
      {cells.slice(0, fitting).map((n) => (
        <Button
          key={n}
          class="linked"
          aria-label={`Look at ${numeral(n)}`}
          onClick={() => onGoTo(n)}
        >
          {numeral(n)}
        </Button>
      ))}
    </div>
  );
}

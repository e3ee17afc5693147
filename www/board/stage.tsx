import { Button } from "../controls/button.tsx";
import { type Choice, pilesAt } from "../game/game.ts";
import { numeral } from "../game/words.ts";
import { Counters, MOST_COUNTERS } from "./counters.tsx";
import type { Turn } from "./move-button.tsx";

export function Numeral({ value }: { value: number }) {
  const text = numeral(value);
  return (
    <p class="number" key={value} translate={false} style={{ "--length": text.length }}>
      {text}
    </p>
  );
}

/** The pile that the counters show: the one in play, if it is small enough. */
export function countedPile({ game, preview }: Turn): number | undefined {
  const piles = pilesAt(game);
  return [preview?.pile, game.moves[game.cursor - 1]?.pile, ...piles.keys()].find(
    (index) => index !== undefined && (piles[index] ?? 0) <= MOST_COUNTERS,
  );
}

interface Props {
  turn: Turn;
  /** The moves that counters can show, in the order that taps go through them. */
  showable: readonly Choice[];
}

/** The number, and the counters of the pile in play. A tap on them sets out the next move. */
export function Stage({ turn, showable }: Props) {
  const { game, preview, onPreview } = turn;
  const piles = pilesAt(game);
  const last = game.moves[game.cursor - 1];
  const pile = countedPile(turn);

  function showNext() {
    const at = showable.findIndex(
      (choice) => choice.pile === preview?.pile && choice.subtract === preview.subtract,
    );
    onPreview(showable[at + 1] ?? null);
  }

  return (
    <div class="stage">
      {piles.length === 1 && <Numeral value={piles[0] ?? 0} />}
      {pile !== undefined && (
        <Button
          class="rows"
          // A keyboard shows each move by reaching its button.
          tabIndex={-1}
          onClick={showNext}
        >
          <Counters
            size={piles[pile] ?? 0}
            preview={preview?.pile === pile ? preview.subtract : null}
            taken={last?.pile === pile ? last.subtract : 0}
          />
        </Button>
      )}
    </div>
  );
}

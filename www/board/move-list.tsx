import type { ComponentChild } from "preact";
import { Button } from "../controls/button.tsx";
import { Slider } from "../controls/fields.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { counted, numeral } from "../state/words.ts";

export const MOST_SHOWN_AT_ONCE = 16;
const HANDFUL = 3;

interface Props {
  moves: readonly number[];
  /** A move that must be on show. */
  pinned: number | undefined;
  pileName: string | null;
  button: (subtract: number) => ComponentChild;
}

/** All the moves or, if there are many, both ends and a window that slides over the rest. */
export function MoveList({ moves, pinned, pileName, button }: Props) {
  const [slid, setSlid] = useStateFor<number>(`${moves.length} ${moves.at(-1)} ${pinned}`);
  if (moves.length === 0) return null;
  if (moves.length <= MOST_SHOWN_AT_ONCE) return <ul class="moves">{moves.map(button)}</ul>;

  const middle = moves.slice(HANDFUL, -HANDFUL);
  const max = middle.length - HANDFUL;
  const slideTo = (to: number) => Math.max(0, Math.min(max, to));
  const from = slideTo(slid ?? middle.indexOf(pinned ?? 0));
  const shown = [
    ...moves.slice(0, HANDFUL),
    ...middle.slice(from, from + HANDFUL),
    ...moves.slice(-HANDFUL),
  ];
  const of = pileName ? ` of ${pileName.toLowerCase()}` : "";
  return (
    <>
      <ul class="moves">{shown.map(button)}</ul>
      <p class="note">
        {shown.length} of {counted(moves.length, "move")}: the smallest three, three by the slider,
        and the largest three.
      </p>
      <div class="slide">
        <Button
          aria-label={`Smaller moves${of}`}
          unavailable={from === 0}
          onClick={() => setSlid(from - HANDFUL)}
        >
          ‹
        </Button>
        <Slider
          label={`Browse the moves${of}`}
          value={from}
          max={max}
          valueText={`from ${numeral(middle[from] ?? 0)}`}
          onChange={setSlid}
        />
        <Button
          aria-label={`Larger moves${of}`}
          unavailable={from === max}
          onClick={() => setSlid(from + HANDFUL)}
        >
          ›
        </Button>
      </div>
    </>
  );
}

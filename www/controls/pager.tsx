import { numeral } from "../game/words.ts";
import { Button } from "./button.tsx";
import { Slider } from "./fields.tsx";

interface Props {
  /** What is listed: "moves". */
  noun: string;
  total: number;
  perPage: number;
  /** The index of the first item on show. */
  from: number;
  onChange: (from: number) => void;
}

/** Turns the pages of a long list. It goes above the list, whose height then cannot move it. */
export function Pager({ noun, total, perPage, from, onChange }: Props) {
  if (total <= perPage) return null;
  const to = Math.min(from + perPage, total);
  const range = `${numeral(from + 1)} to ${numeral(to)} of ${numeral(total)}`;
  return (
    <div class="pager">
      <Button
        aria-label={`Previous ${noun}`}
        unavailable={from === 0}
        onClick={() => onChange(from - perPage)}
      >
        ‹
      </Button>
      <Slider
        label={`Browse the ${noun}`}
        value={from / perPage}
        max={Math.ceil(total / perPage) - 1}
        valueText={range}
        onChange={(page) => onChange(page * perPage)}
      />
      <Button aria-label={`Next ${noun}`} unavailable={to === total} onClick={() => onChange(to)}>
        ›
      </Button>
      <p class="note" aria-live="polite">
        {range}
      </p>
    </div>
  );
}

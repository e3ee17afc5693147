import { Button } from "../controls/button.tsx";
import { MOST_NAMED, type Explanation as Why } from "../state/explanation.ts";
import { hasMove, type Setup } from "../state/setup.ts";
import { numeral } from "../state/words.ts";

interface Props {
  chosen: number | null;
  explanation: Why | null;
  /** What to say until a cell is chosen. */
  prompt: string;
  setup: Setup;
  onGoTo: (n: number) => void;
  onStart: (setup: Setup) => void;
}

export function Explanation({ chosen, explanation, prompt, setup, onGoTo, onStart }: Props) {
  return (
    <div class="explanation stack close">
      <p aria-live="polite">{explanation?.sentence ?? prompt}</p>
      {chosen && hasMove([chosen], setup.rules) && (
        <div class="row">
          <Button
            class="primary"
            onClick={() => onStart({ ...setup, piles: [chosen], first: "you" })}
          >
            Play from here{setup.piles.length > 1 && ", with one pile"}
          </Button>
          {explanation?.cells.slice(0, MOST_NAMED).map((n) => (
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
      )}
    </div>
  );
}

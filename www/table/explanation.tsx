import { Button } from "../controls/button.tsx";
import { MOST_NAMED, type Explanation as Why } from "../state/explanation.ts";
import { hasMove, type Setup } from "../state/setup.ts";
import { numeral } from "../state/words.ts";

interface Props {
  chosen: number | null;
  explanation: Why | null;
  setup: Setup;
  onGoTo: (n: number) => void;
  onStart: (setup: Setup) => void;
}

export function Explanation({ chosen, explanation, setup, onGoTo, onStart }: Props) {
  return (
    <div class="explanation stack close">
      <p aria-live="polite">
        {explanation?.sentence ?? "Choose a cell to see where its moves lead."}
      </p>
      {chosen && hasMove([chosen], setup.rules) && (
        <div class="row">
          <Button
            class="primary"
            onClick={() => onStart({ ...setup, piles: [chosen], first: "you" })}
          >
            Play from here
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

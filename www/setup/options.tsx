import { limits } from "divisor-game";
import { Button } from "../controls/button.tsx";
import { NumberField, Select, Switch } from "../controls/fields.tsx";
import type { Draft } from "../state/draft.ts";
import { MISERE_NEEDS_ONE_PILE, MOST_PILES, OPPONENTS, STARTERS } from "../state/setup.ts";
import { numeral } from "../state/words.ts";

export const OPPONENT_NAMES = {
  easy: "Easy computer",
  medium: "Medium computer",
  perfect: "Perfect computer",
  friend: "A friend",
};
const ADDED_PILE = "12";

export function Options({
  draft,
  onEdit,
}: {
  draft: Draft;
  onEdit: (changes: Partial<Draft>) => void;
}) {
  const { piles, misere } = draft;
  const several = piles.length > 1;
  return (
    <>
      <div class="row fields">
        <Select
          label="Opponent"
          value={draft.opponent}
          onChange={(opponent) => onEdit({ opponent })}
          options={OPPONENTS}
          names={OPPONENT_NAMES}
        />
        {draft.opponent !== "friend" && (
          <Select
            label="Who starts"
            value={draft.first}
            onChange={(first) => onEdit({ first })}
            options={STARTERS}
            names={{ you: "You", computer: "The computer" }}
          />
        )}
      </div>
      <div class="row fields">
        <NumberField
          label="Smallest divisor"
          value={draft.minDivisor}
          onChange={(minDivisor) => onEdit({ minDivisor })}
        />
        <Switch
          label="Misère: whoever cannot move wins"
          value={misere}
          disabled={several && !misere}
          onChange={(on) => onEdit({ misere: on })}
        />
      </div>
      <div class="row">
        <Button
          unavailable={misere || piles.length === MOST_PILES}
          onClick={() => onEdit({ piles: [...piles, ADDED_PILE] })}
        >
          Add a pile
        </Button>
        <Button unavailable={!several} onClick={() => onEdit({ piles: piles.slice(0, -1) })}>
          Remove a pile
        </Button>
      </div>
      <p class="note">
        {(misere || several) && `${MISERE_NEEDS_ONE_PILE} `}
        Numbers above {numeral(limits.maxSolved)} need one pile and rules with a known formula:
        classic, misère alone, or a smallest divisor of 2 alone.
      </p>
      <button type="submit" class="primary">
        Start with these options
      </button>
    </>
  );
}

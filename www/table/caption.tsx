import { analyze } from "divisor-game";
import { useMemo } from "preact/hooks";
import type { GameRules, Piles } from "../state/setup.ts";
import { grundyOf, VIEW_MEANINGS, type View } from "../state/values.ts";
import { listed, numeral } from "../state/words.ts";
import { WORKSHEET_TASK } from "../state/worksheet.ts";

interface Props {
  piles: Piles;
  rules: GameRules;
  last: number;
  /** Null on a worksheet. */
  view: View | null;
}

/** How to read the table, and where the game stands in it. */
export function Caption({ piles, rules, last, view }: Props) {
  const beyond = piles.filter((pile) => pile > last);
  const sum = useMemo(
    () => (view && piles.length > 1 ? sumSentence(piles, rules) : null),
    [view, piles, rules],
  );
  return (
    <>
      <p class="note">
        {view ? VIEW_MEANINGS[view] : `${WORKSHEET_TASK} The keys W and L work too.`}{" "}
        <span class="keys" aria-hidden="true">
          <span class="key current">now</span> <span class="key reachable">one move away</span>
        </span>
      </p>
      {beyond.length > 0 && (
        <p>
          The game is at {listed(beyond.map(numeral))}, beyond this table, which ends at{" "}
          {numeral(last)}.
        </p>
      )}
      {sum && <p>{sum}</p>}
    </>
  );
}

function sumSentence(piles: Piles, rules: GameRules): string {
  const values = piles.map((pile) => grundyOf(pile, rules));
  const { grundy, wins } = analyze(piles, rules);
  return `The piles’ Grundy values give ${values.join(" XOR ")} = ${grundy}. That is ${wins ? "not 0, so the player to move wins" : "0, so the player to move loses"}.`;
}

import { type GameRules, hasGrundyValues } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { listed, numeral } from "../game/words.ts";

/** How the game on the board stands to the table, where the cells do not show it. */
export function gameSentence(piles: Piles, rules: GameRules, last: number): string {
  const beyond = piles.filter((pile) => pile > last).map(numeral);
  return [
    beyond.length > 0 &&
      `The game is at ${listed(beyond)}, beyond this table, which ends at ${numeral(last)}.`,
    piles.length > 1 &&
      !hasGrundyValues(rules) &&
      "The table is for one pile alone. Under misère it does not tell who wins several, but Coach does.",
  ]
    .filter(Boolean)
    .join(" ");
}

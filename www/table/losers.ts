import { winTable } from "divisor-game";
import type { GameRules } from "../game/rules.ts";

/** The positions up to `last` from which the player to move loses, rising. */
export function losersUpTo(last: number, rules: GameRules): number[] {
  const wins = winTable(last, rules);
  const losers = [];
  for (let n = 1; n <= last; n++) if (!wins[n]) losers.push(n);
  return losers;
}

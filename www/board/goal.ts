import type { Setup } from "../game/setup.ts";

/** The simplest way to tell which move ends a game, and whether the player who makes it wins. */
export interface Goal {
  kind: "leave-one" | "leave-ones" | "last-move";
  wins: boolean;
}

export function findGoal({ piles, rules }: Setup): Goal {
  const wins = !rules.misere;
  // Where 1 may not be taken, a game stops at other numbers.
  if (rules.minDivisor > 1) return { kind: "last-move", wins };
  return { kind: piles.length > 1 ? "leave-ones" : "leave-one", wins };
}

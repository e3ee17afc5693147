// What the table can show, all of it from the module.
import { analyze, grundyTable, remotenessTable, winTable } from "divisor-game";
import type { Face } from "./cells.ts";
import type { GameRules, Setup } from "./setup.ts";

export type View = "wins" | "remoteness" | "grundy";

export const VIEW_MEANINGS: Record<View, string> = {
  wins: "W: the player to move can force a win. L:\u00a0they cannot.",
  remoteness:
    "Remoteness: the moves left when the winner hurries and the loser delays. Bold, shaded cells win for the player to move.",
  grundy:
    "A Grundy value is the least number that none of a position’s moves leads to. A pile on its own loses just when that is 0.",
};

/** Solves the table up to `last`, and gives what each of its cells shows. */
export function facesFor(view: View, last: number, rules: GameRules): (n: number) => Face {
  if (view === "grundy") {
    const values = grundyTable(last, rules);
    return (n) => ({ tone: "plain", text: `${values[n]}`, spoken: `Grundy value ${values[n]}` });
  }
  const wins = winTable(last, rules);
  const lengths = view === "remoteness" ? remotenessTable(last, rules) : null;
  return (n) => {
    const face: Face = wins[n]
      ? { tone: "win", text: "W", spoken: "wins" }
      : { tone: "lose", text: "L", spoken: "loses" };
    return lengths
      ? { ...face, text: `${lengths[n]}`, spoken: `${face.spoken}, remoteness ${lengths[n]}` }
      : face;
  };
}

export function grundyOf(pile: number, rules: GameRules): number {
  // A second pile of 1 changes nothing, and spares the module working out the remoteness too.
  return analyze([pile, 1], rules).grundy ?? 0;
}

/** The views that suit a game, the usual one first, and why the others do not. */
export function viewsFor({ piles, rules }: Setup): {
  views: [View, ...View[]];
  reason: string | null;
} {
  if (piles.length > 1) {
    return {
      views: ["grundy"],
      reason:
        "With several piles, one pile’s win or loss would mislead, so only Grundy values are shown.",
    };
  }
  if (rules.misere) {
    return {
      views: ["wins", "remoteness"],
      reason: "Grundy values are off: they hold only when whoever cannot move loses.",
    };
  }
  return { views: ["wins", "remoteness", "grundy"], reason: null };
}

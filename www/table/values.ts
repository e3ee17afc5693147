// The table's three views. Every value comes from the package.

import { grundyTable, remotenessTable, winTable } from "divisor-game";
import { type GameRules, getLetter, hasGrundyValues } from "../game/rules.ts";
import type { View } from "../game/table-settings.ts";
import { formatNumber } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { CellContent } from "./cell.tsx";

/** The views that suit a game, the usual one first. */
export function listViews(rules: GameRules, pileCount: number): [View, ...View[]] {
  if (!hasGrundyValues(rules)) return ["wins", "remoteness"];
  // With several piles, one pile's W or L does not say who wins. Its Grundy value helps to.
  return pileCount > 1 ? ["grundy"] : ["wins", "remoteness", "grundy"];
}

/** Returns `asked` if it suits the game, and otherwise the usual view. */
export function chooseView(asked: View, rules: GameRules, pileCount: number): View {
  const views = listViews(rules, pileCount);
  return views.includes(asked) ? asked : views[0];
}

/** Solves the table up to `last`. The function that it returns speaks the language of the moment. */
export function solveCells(view: View, last: number, rules: GameRules): (n: number) => CellContent {
  if (view === "grundy") {
    const values = grundyTable(last, rules);
    return (n) => {
      const grundy = values[n] ?? 0;
      const spoken = say("table-cell-grundy", { grundy });
      return { tone: "plain", text: formatNumber(grundy), spoken, grundy };
    };
  }
  const winners = winTable(last, rules);
  if (view === "wins") return (n) => getOutcomeContent(winners[n] === 1);
  const lengths = remotenessTable(last, rules);
  return (n) => {
    const [wins, remoteness] = [winners[n] === 1, lengths[n] ?? 0];
    const spoken = say("table-cell-remoteness", { wins, remoteness });
    return { tone: wins ? "win" : "lose", text: formatNumber(remoteness), spoken };
  };
}

export function getOutcomeContent(wins: boolean): CellContent {
  const spoken = say("table-cell-outcome", { wins });
  return { tone: wins ? "win" : "lose", text: getLetter(wins), spoken };
}

/** The positions up to `last` from which the player to move loses, smallest first. */
export function listLosers(last: number, rules: GameRules): number[] {
  const wins = winTable(last, rules);
  const losers = [];
  for (let n = 1; n <= last; n++) if (!wins[n]) losers.push(n);
  return losers;
}

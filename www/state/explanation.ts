// Why a cell of the table holds what it does, for the player to move.
import { computerMove, isWinning, legalMoves } from "divisor-game";
import type { GameRules } from "./setup.ts";
import { grundyOf, type View } from "./values.ts";
import { counted, listed, numeral } from "./words.ts";

export interface Explanation {
  sentence: string;
  /** The cells that the sentence rests on. */
  cells: readonly number[];
}

/** How many cells a sentence names before it counts the rest. */
export const MOST_NAMED = 6;

function named(numbers: readonly number[]): string {
  const rest = numbers.length - MOST_NAMED;
  return listed([
    ...numbers.slice(0, MOST_NAMED).map(numeral),
    ...(rest > 0 ? [`${rest} more`] : []),
  ]);
}

/** With no view, as on a worksheet, it gives the moves and no verdict. */
export function explain(n: number, rules: GameRules, view: View | null): Explanation {
  const cells = legalMoves(n, rules).map((subtract) => n - subtract);
  if (view === null) {
    return {
      cells,
      sentence: `From ${numeral(n)} ${cells.length > 0 ? `a move leads to ${named(cells)}` : "there is no move"}.`,
    };
  }
  if (view === "grundy") return { cells, sentence: grundySentence(n, cells, rules) };

  const wins = isWinning(n, rules);
  const best = computerMove(n, rules);
  const verdict = `${numeral(n)} ${wins ? "wins" : "loses"}`;
  const length =
    view === "remoteness"
      ? ` Perfect play lasts ${counted((best?.remoteness ?? 0) + 1, "move")}.`
      : "";

  if (!best)
    return {
      cells,
      sentence: `${verdict}: there is no move${wins ? ", and that is the goal in misère" : ""}.`,
    };
  if (wins) {
    const reason = `subtract ${numeral(best.subtract)} and leave ${numeral(best.leaves)}, which loses`;
    return { cells: [best.leaves], sentence: `${verdict}: ${reason}.${length}` };
  }
  const reason =
    cells.length === 1
      ? `its only move leaves ${named(cells)}, which wins`
      : `${named(cells)} ${cells.length === 2 ? "both" : "all"} win`;
  return { cells, sentence: `${verdict}: ${reason}.${length}` };
}

function grundySentence(n: number, cells: readonly number[], rules: GameRules): string {
  const claim = `${numeral(n)} has Grundy value ${grundyOf(n, rules)}`;
  if (cells.length === 0) return `${claim}: there is no move.`;
  const values = [...new Set(cells.map((cell) => grundyOf(cell, rules)))].sort((a, b) => a - b);
  const found = `${values.length > 1 ? "values" : "value"} ${listed(values.map(String))}`;
  return `${claim}, the least that no move reaches: moves lead to ${named(cells)}, with ${found}.`;
}

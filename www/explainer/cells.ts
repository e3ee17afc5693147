// Explains a cell of the table, from the side of the player who is to move.
import { computerMove, isWinning, legalMoves } from "divisor-game";
import { factorise, formatProduct } from "../game/factors.ts";
import type { GameRules } from "../game/rules.ts";
import type { View } from "../game/table-settings.ts";
import { formatCount } from "../game/words.ts";
import { formatList, formatNumber } from "../words/format.ts";

export interface Explanation {
  sentence: string;
  /** The cells that the sentence speaks of. */
  cells: readonly number[];
}

/** Looks up a Grundy value in the table, which is quicker than asking the engine. */
type Faces = (n: number) => { grundy?: number };

/** In characters: enough for all the moves of any number up to 100. */
const LONGEST_LIST = 45;

/** All the numbers if they are few, and otherwise the first of them and a count. */
export function listBriefly(numbers: readonly number[], type?: Intl.ListFormatType): string {
  const all = numbers.map(formatNumber);
  const fitting = Math.floor(LONGEST_LIST / ((all[0]?.length ?? 0) + 2));
  if (all.length <= fitting) return formatList(all, type);
  return formatList([...all.slice(0, fitting - 2), `${all.length - fitting + 2} more`], type);
}

/** The positions one move from `n`, the largest first. */
export function listCellsAfter(n: number, rules: GameRules): number[] {
  return legalMoves(n, rules).map((subtract) => n - subtract);
}

export function explainCell(n: number, rules: GameRules, view: View, faces: Faces): Explanation {
  const { sentence, cells } =
    view === "grundy" ? explainGrundy(n, rules, faces) : explainOutcome(n, rules, view);
  return { cells, sentence: `${sentence} ${describeFactors(n)}`.trim() };
}

function describeFactors(n: number): string {
  const factors = factorise(n);
  if (factors.length < 2) return n === 1 ? "" : `${formatNumber(n)} is prime.`;
  // No-break spaces let the line break only after an operator.
  return `${formatNumber(n)} = ${formatProduct(factors)}.`.replace(/ (?=\D)/g, "\u00a0");
}

export function explainOutcome(n: number, rules: GameRules, view: View = "wins"): Explanation {
  const cells = listCellsAfter(n, rules);
  const wins = isWinning(n, rules);
  const best = computerMove(n, rules);
  const verdict = `${formatNumber(n)} ${wins ? "wins" : "loses"}`;
  if (!best) {
    const aside = wins ? ", and that is the goal in misère" : "";
    return { cells, sentence: `${verdict}: there is no move${aside}.` };
  }
  const moves = formatCount((best.remoteness ?? 0) + 1, "move");
  const length = view === "remoteness" ? ` Perfect play lasts ${moves}, counting both sides.` : "";
  if (wins) {
    const reason = `subtract ${formatNumber(best.subtract)} and leave ${formatNumber(best.leaves)}, which loses`;
    return { cells: [best.leaves], sentence: `${verdict}: ${reason}.${length}` };
  }
  const reason =
    cells.length === 1
      ? `its only move leaves ${listBriefly(cells)}, which wins`
      : `its moves leave ${listBriefly(cells)}, which ${cells.length === 2 ? "both" : "all"} win`;
  return { cells, sentence: `${verdict}: ${reason}.${length}` };
}

function explainGrundy(n: number, rules: GameRules, faces: Faces): Explanation {
  const cells = listCellsAfter(n, rules);
  const { grundy } = faces(n);
  const worths = [...new Set(cells.map((cell) => String(faces(cell).grundy)))];
  const reason =
    cells.length === 0
      ? "it has no move"
      : `it can leave ${listBriefly(cells)}, worth ${formatList(worths)}, and the lowest missing worth is ${grundy}`;
  return { cells, sentence: `${formatNumber(n)} is worth ${grundy}, its Grundy value: ${reason}.` };
}

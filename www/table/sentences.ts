// Puts the table's views, and the reasons of explainer/cells.ts, into words.
import { type CellReason, findOutcomeReason } from "../explainer/cells.ts";
import { factorise, formatProduct } from "../game/factors.ts";
import type { GameRules } from "../game/rules.ts";
import type { View } from "../game/table-settings.ts";
import { formatList, formatNumber, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";

/** In characters: enough for all the moves of any number up to 100. */
const LONGEST_LIST = 45;

export function nameViews(): Record<View, string> {
  return {
    wins: say("table-view-wins"),
    remoteness: say("table-view-remoteness"),
    grundy: say("table-view-grundy"),
  };
}

export function describeView(view: View): string {
  return say("table-view-meaning", { view });
}

export function nameTable(view: View, pileCount: number): string {
  if (view === "grundy") return say("table-title-worth");
  return say(pileCount > 1 ? "table-title-one-pile" : "table-title");
}

/** All the numbers if they are few, and otherwise the first of them and a count. */
export function listBriefly(numbers: readonly number[], type?: Intl.ListFormatType): string {
  const fitting = Math.floor(LONGEST_LIST / (formatNumber(numbers[0] ?? 0).length + 2));
  if (numbers.length <= fitting) return formatList(numbers, type);
  const shown = numbers.slice(0, fitting - 2);
  const rest = say("table-more-numbers", { count: numbers.length - shown.length });
  return formatList([...shown, rest], type);
}

/** Why `n` wins or loses, in one sentence. */
export function explainOutcome(n: number, rules: GameRules): string {
  return describeReason(findOutcomeReason(n, rules));
}

/** What the table says of its chosen cell. */
export function describeCell(reason: CellReason, view: View): string {
  return joinSentences(
    describeReason(reason),
    view === "remoteness" &&
      "remoteness" in reason &&
      say("table-perfect-play-lasts", { moves: reason.remoteness }),
    describeFactors(reason.n),
  );
}

function describeReason(reason: CellReason): string {
  const { n, cells } = reason;
  const leaves = listBriefly(cells);
  const count = cells.length;
  switch (reason.kind) {
    case "no-move":
      return say("table-no-move", { n, wins: reason.wins });
    case "winning-move":
      return say("table-winning-move", { n, subtract: reason.subtract, leaves });
    case "every-move-loses":
      return say("table-every-move-loses", { n, count, leaves });
    case "worth":
      return say("table-worth", {
        n,
        count,
        leaves,
        worth: reason.worth,
        worths: reason.worthsAfter,
      });
  }
}

function describeFactors(n: number): string | null {
  const factors = factorise(n);
  if (factors.length < 2) return n === 1 ? null : say("table-prime", { n });
  // No-break spaces let the line break only after an operator.
  return say("table-factors", { n, product: formatProduct(factors) }).replace(
    / (?=[=\u00d7])/g,
    "\u00a0",
  );
}

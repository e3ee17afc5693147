// Why a cell of the table has its value, from the side of the player who is to move.
import { computerMove, isWinning, legalMoves } from "divisor-game";
import type { GameRules } from "../game/rules.ts";

/** `cells` are the positions, one move from `n`, that the reason rests on. */
type Reason<Details> = { n: number; cells: readonly number[] } & Details;

/** `remoteness` counts both players' moves from `n` to the end of perfect play. */
export type OutcomeReason = Reason<
  | { kind: "no-move"; wins: boolean }
  | { kind: "winning-move"; subtract: number; remoteness: number }
  | { kind: "every-move-loses"; remoteness: number }
>;

/** `worthsAfter` has the worth of each of `cells`, without repeats. */
export type WorthReason = Reason<{ kind: "worth"; worth: number; worthsAfter: readonly number[] }>;

export type CellReason = OutcomeReason | WorthReason;

/** The positions one move from `n`, the largest first. */
export function listCellsAfter(n: number, rules: GameRules): number[] {
  return legalMoves(n, rules).map((subtract) => n - subtract);
}

export function findOutcomeReason(n: number, rules: GameRules): OutcomeReason {
  const best = computerMove(n, rules);
  if (!best) return { kind: "no-move", n, cells: [], wins: isWinning(n, rules) };
  const remoteness = (best.remoteness ?? 0) + 1;
  return best.wins
    ? { kind: "winning-move", n, cells: [best.leaves], subtract: best.subtract, remoteness }
    : { kind: "every-move-loses", n, cells: listCellsAfter(n, rules), remoteness };
}

/** `getWorth` looks a Grundy value up in the table, which is quicker than asking the engine. */
export function findWorthReason(
  n: number,
  rules: GameRules,
  getWorth: (n: number) => number,
): WorthReason {
  const cells = listCellsAfter(n, rules);
  const worthsAfter = [...new Set(cells.map(getWorth))];
  return { kind: "worth", n, cells, worth: getWorth(n), worthsAfter };
}

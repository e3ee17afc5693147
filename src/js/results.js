// The objects that src/bindings/results.rs returns. Rust's `None` arrives as undefined.

/** @typedef {import("./index.d.ts").Move} Move */

/** @type {(pile: number, subtract: number, leaves: number, wins: boolean, remoteness?: number) => Move} */
export function newMove(pile, subtract, leaves, wins, remoteness) {
  return { pile, subtract, leaves, wins, remoteness: remoteness ?? null };
}

/** @type {(moves: Move[], wins: boolean, remoteness?: number, grundy?: number) => import("./index.d.ts").Analysis} */
export function newAnalysis(moves, wins, remoteness, grundy) {
  return { wins, remoteness: remoteness ?? null, grundy: grundy ?? null, moves };
}

/** @type {(...values: number[]) => typeof import("./index.d.ts").limits} */
export function newLimits(maxPile, maxPiles, maxTable, maxSolved, maxTheoremDivisor) {
  return Object.freeze({ maxPile, maxPiles, maxTable, maxSolved, maxTheoremDivisor });
}

// The package's entry. Each function checks its arguments, and then gives the engine plain numbers.
import * as engine from "#glue";
import { checkMove, checkOptions, checkParity, checkPiles, checkWhole } from "./arguments.js";
import { wrongType } from "./refusals.js";
import { limits } from "./start.js";

/** @import * as Declared from "divisor-game" */

export { Game } from "./game.js";
export { limits };

/**
 * @param {number | bigint} n
 * @param {Declared.Rules | number} [rules] a number is the index that `map` passes
 */
export function divisorGame(n, rules) {
  if (rules !== undefined && typeof rules !== "number") {
    const { minDivisor, misere } = checkOptions(rules);
    if (minDivisor > 1 || misere) {
      if (typeof n === "bigint") {
        throw wrongType("n", "a number (a bigint is only for the classic rules)", n);
      }
      return engine.isWinning([checkWhole(n, "n")], minDivisor, misere);
    }
  }
  return engine.divisorGame(checkParity(n));
}

/** @type {<Table>(solve: engine.OfNumber<Table>, n: unknown, rules: unknown) => Table} */
function solveTable(solve, n, rules) {
  const last = checkWhole(n, "n", 1, limits.maxTable);
  const { minDivisor, misere } = checkOptions(rules);
  return solve(last, minDivisor, misere);
}

/** @type {typeof Declared.winTable} */
export function winTable(n, rules) {
  return solveTable(engine.winTable, n, rules);
}

/** @type {typeof Declared.remotenessTable} */
export function remotenessTable(n, rules) {
  return solveTable(engine.remotenessTable, n, rules);
}

/** @type {typeof Declared.grundyTable} */
export function grundyTable(n, rules) {
  return solveTable(engine.grundyTable, n, rules);
}

/** @type {typeof Declared.legalMoves} */
export function legalMoves(n, rules) {
  const pile = checkWhole(n, "n");
  const { minDivisor, misere } = checkOptions(rules);
  return engine.legalMoves(pile, minDivisor, misere);
}

/** @type {typeof Declared.isWinning} */
export function isWinning(position, rules) {
  const piles = checkPiles(position);
  const { minDivisor, misere } = checkOptions(rules);
  return engine.isWinning(piles, minDivisor, misere);
}

/** @type {typeof Declared.analyze} */
export function analyze(position, rules) {
  const piles = checkPiles(position);
  const { minDivisor, misere } = checkOptions(rules);
  return engine.analyze(piles, minDivisor, misere);
}

/**
 * @param {Declared.Position} position
 * @param {Declared.MoveInput} move
 * @param {Declared.Rules} [rules]
 */
export function applyMove(position, move, rules) {
  const piles = checkPiles(position);
  const { pile, subtract } = checkMove(move, piles.length);
  const { minDivisor, misere } = checkOptions(rules);
  const after = engine.applyMove(piles, pile, subtract, minDivisor, misere);
  return typeof position === "number" ? after[0] : after;
}

/** @type {typeof Declared.computerMove} */
export function computerMove(position, options) {
  const piles = checkPiles(position);
  const { minDivisor, misere, levelIndex, seed } = checkOptions(options, "options");
  return engine.computerMove(piles, minDivisor, misere, levelIndex, seed);
}

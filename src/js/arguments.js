// Checks what a caller passes, before the engine sees it. Each check returns a clean copy of its value,
// or throws a refusal. Each property is read only once, because a getter may change its answer.
import { mustBe, outOfRange, wrongType } from "./refusals.js";
import { limits } from "./start.js";

export const SAVED_VERSION = 1;
const OPTION_NAMES = ["minDivisor", "misere", "level", "seed"];
/** In the order of Rust's `Level::ALL`. */
const LEVELS = ["easy", "medium", "perfect"];

/** @type {(min: number, max: number) => string} */
const describeRange = (min, max) => `a whole number from ${min} to ${max}`;

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isPlainObject(value) {
  return typeof value === "object" && Object.prototype.toString.call(value) === "[object Object]";
}

/** @type {(value: unknown, name: string, min?: number, max?: number) => number} */
export function checkWhole(value, name, min = 1, max = limits.maxPile) {
  if (typeof value !== "number") throw wrongType(name, describeRange(min, max), value);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw outOfRange(mustBe(name, describeRange(min, max), value), name, min, max);
}

/**
 * Returns a pile that is even exactly when `n` is. `n` may be a bigint of any size.
 * @type {(n: unknown) => number}
 */
export function checkParity(n) {
  if (typeof n === "number") return checkWhole(n, "n");
  if (typeof n !== "bigint") {
    throw wrongType("n", `${describeRange(1, limits.maxPile)} or a bigint`, n);
  }
  if (n < 1) throw outOfRange(mustBe("n", "at least 1", n), "n", 1, Infinity);
  return n & 1n ? 1 : 2;
}

/** @type {(position: unknown, name?: string) => number[]} */
export function checkPiles(position, name = "position") {
  if (typeof position === "number") return [checkWhole(position, name)];
  if (!Array.isArray(position)) throw wrongType(name, "a number or an array of numbers", position);
  const length = checkWhole(position.length, `${name}.length`, 1, limits.maxPiles);
  return [...Array(length)].map((_, index) => checkWhole(position[index], `${name}[${index}]`));
}

/** @type {(move: unknown, pileCount: number, name?: string) => { pile: number, subtract: number }} */
export function checkMove(move, pileCount, name = "move") {
  const isBare = typeof move === "number";
  if (!isBare && !isPlainObject(move)) throw wrongType(name, "a number or a plain object", move);
  const { pile = pileCount === 1 ? 0 : undefined, subtract } = isBare ? { subtract: move } : move;
  return {
    // Adding 0 turns -0 into 0.
    pile: checkWhole(pile, `${name}.pile`, 0, pileCount - 1) + 0,
    subtract: checkWhole(subtract, isBare ? name : `${name}.subtract`),
  };
}

/** @typedef {{ minDivisor: number, misere: boolean, levelIndex: number, seed?: number | undefined }} Options */

/** @type {Options} */
const DEFAULTS = { minDivisor: 1, misere: false, levelIndex: LEVELS.indexOf("perfect") };

/** @type {(options: unknown, name?: string) => Readonly<Options>} */
export function checkOptions(options, name = "rules") {
  if (options === undefined) return DEFAULTS;
  // An array, a Map or a promise has no keys of ours, and would pass for "no options".
  if (!isPlainObject(options)) throw wrongType(name, "a plain object", options);
  const unknown = Object.keys(options).find((key) => !OPTION_NAMES.includes(key));
  if (unknown !== undefined) {
    throw wrongType("an option's name", "minDivisor, misere, level or seed", unknown, name);
  }
  const { minDivisor = 1, misere = false, level = "perfect", seed } = options;
  const least = checkWhole(minDivisor, "minDivisor");
  if (typeof misere !== "boolean") throw wrongType("misere", "true or false", misere);
  const levelIndex = LEVELS.indexOf(/** @type {string} */ (level));
  if (levelIndex < 0) throw wrongType("level", '"easy", "medium" or "perfect"', level);
  const checkedSeed = seed === undefined ? seed : checkWhole(seed, "seed", 0);
  return { minDivisor: least, misere, levelIndex, seed: checkedSeed };
}

/**
 * Leaves each rule and each move to be checked as the game is played again.
 * @type {(saved: unknown) => { start: number[], rules: object, moves: unknown[] }}
 */
export function checkSavedGame(saved) {
  if (!isPlainObject(saved)) throw wrongType("saved", "a plain object", saved);
  const { version, start, rules, moves } = saved;
  if (typeof version !== "number") throw wrongType("saved.version", "a number", version);
  if (version !== SAVED_VERSION) {
    const message = mustBe("saved.version", `${SAVED_VERSION}`, version);
    throw outOfRange(message, "saved.version", SAVED_VERSION, SAVED_VERSION);
  }
  // Missing rules must not pass for the classic ones.
  if (!isPlainObject(rules)) throw wrongType("saved.rules", "a plain object", rules);
  if (!Array.isArray(moves)) throw wrongType("saved.moves", "an array", moves);
  return { start: checkPiles(start, "saved.start"), rules, moves };
}

// The package's errors, with one function for each shape of `Refusal`.

/** How much of a string a message repeats. */
const QUOTED_LENGTH = 40;

/** @type {(name: string, allowed: string, value: unknown, argument?: string) => TypeError} */
export function wrongType(name, allowed, value, argument = name) {
  const message = mustBe(name, allowed, value);
  return Object.assign(new TypeError(message), { code: "INVALID_TYPE", argument });
}

/** @type {(message: string, argument: string, min: number, max: number) => RangeError} */
export function outOfRange(message, argument, min, max) {
  return Object.assign(new RangeError(message), { code: "OUT_OF_RANGE", argument, min, max });
}

/** @type {(message: string, code: string, subtract: number, size: number) => RangeError} */
export function illegalMove(message, code, subtract, size) {
  return Object.assign(new RangeError(message), { code, subtract, size });
}

/** @type {(message: string, code: string) => RangeError} */
export function noAnswer(message, code) {
  return Object.assign(new RangeError(message), { code });
}

/**
 * Says where an illegal move was found: "saved.moves[1]: 2 does not divide 9".
 * @type {(refusal: RangeError, argument: string) => RangeError}
 */
export function blameArgument(refusal, argument) {
  return Object.assign(new RangeError(`${argument}: ${refusal.message}`), refusal, { argument });
}

/** @type {(name: string, allowed: string, value: unknown) => string} */
export function mustBe(name, allowed, value) {
  return `${name} must be ${allowed}, not ${describe(value)}`;
}

/**
 * Describes any value briefly. It never calls the value's `toString`, which could throw.
 * @param {unknown} value
 */
function describe(value) {
  if (typeof value === "string") {
    return `"${value.slice(0, QUOTED_LENGTH)}${value.length > QUOTED_LENGTH ? "..." : ""}"`;
  }
  if (typeof value === "bigint") {
    return -1e30 < value && value < 1e30 ? `${value}n` : "a bigint of over 30 digits";
  }
  if (value !== Object(value) && typeof value !== "symbol") return String(value);
  try {
    return Object.prototype.toString.call(value);
  } catch {
    return "an object";
  }
}

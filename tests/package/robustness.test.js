import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { startInstance } from "../../benches/instance.js";
import { divisorsOf, search } from "../support/search.js";
import { installTarball } from "../support/tarball.js";

const { game } = installTarball();
const OWN = Symbol("the caller's own exception");
const throwOwn = () => {
  throw OWN;
};

function revokedProxy() {
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  return proxy;
}

/** A value that is made only when it is used, since fast-check would trip on it. */
class Deferred {
  constructor(make) {
    this.make = make;
  }
}
const made = (value) => (value instanceof Deferred ? value.make() : value);
const frozenCopy = (source) =>
  new Deferred(() => {
    const copy = Array.isArray(source) ? [] : {};
    for (const [key, value] of Object.entries(source)) copy[key] = made(value);
    return Object.freeze(copy);
  });

const withThrowingGetter = (object, key) =>
  Object.defineProperty(object, key, { get: throwOwn, enumerable: true });
const hostile = fc
  .constantFrom(
    ...["minDivisor", "misere", "level", "seed", "pile", "subtract", Symbol.toStringTag].map(
      (key) => () => withThrowingGetter({}, key),
    ),
    ...["get", "ownKeys", "getOwnPropertyDescriptor"].flatMap((trap) =>
      [{ seed: 1 }, [4]].map((target) => () => new Proxy(target, { [trap]: throwOwn })),
    ),
    () => withThrowingGetter([4, 4], 1),
    () => ({ valueOf: throwOwn, toString: throwOwn, [Symbol.toPrimitive]: throwOwn }),
    () => Array(3),
    () => Array(2 ** 32 - 1),
    () => Symbol(),
    () => throwOwn,
    revokedProxy,
  )
  .map((make) => new Deferred(make));
const anything = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
});
// Whole numbers are small, so that a search can judge each answer, or past every limit.
const junk = fc.oneof(
  hostile,
  anything.filter((value) => !holdsLargePile(value)),
  fc.constantFrom(0, -0, 2.5, 2 ** 53),
);
const mostly = (good) => fc.oneof({ weight: 5, arbitrary: good }, { weight: 1, arbitrary: junk });
const small = mostly(fc.integer({ min: 1, max: 18 }));
const frozen = (fields) => fc.record(fields, { requiredKeys: [] }).map(frozenCopy);
const position = fc.oneof(small, fc.array(small, { maxLength: 3 }).map(frozenCopy));
const options = mostly(
  frozen({
    minDivisor: mostly(fc.integer({ min: 1, max: 3 })),
    misere: mostly(fc.boolean()),
    level: mostly(fc.constantFrom("easy", "medium", "perfect")),
    seed: small,
  }),
);
const subtraction = mostly(fc.integer({ min: 1, max: 3 }));
const move = fc.oneof(subtraction, frozen({ pile: mostly(fc.nat(1)), subtract: subtraction }));
const asObject = (played) => (typeof played === "number" ? { subtract: played } : played);

function holdsLargePile(value) {
  return [value].flat().some((item) => Number.isSafeInteger(item) && item > 18);
}

const pilesOf = (value) => [value].flat();
const tableOf = (Type, field) => (answer, n, rules) =>
  assert.deepEqual(
    answer,
    Type.from({ length: n + 1 }, (_, k) => k && search([k], rules)[field]),
  );
const isLegal = (piles, { pile = 0, subtract }, rules) =>
  divisorsOf(piles[pile], rules?.minDivisor).includes(subtract);

/** Whether the manual promises an answer. A value that throws when it is looked at has none. */
function isValid(promised, args) {
  try {
    return promised(...args);
  } catch {
    return false;
  }
}
const isWhole = (value, least = 1) => Number.isSafeInteger(value) && value >= least;
const isPlain = (value) => Object.prototype.toString.call(value) === "[object Object]";
const isPosition = (at) =>
  isWhole(at) ||
  (Array.isArray(at) && at.length >= 1 && at.length <= 16 && [...at].every((n) => isWhole(n)));
const OPTIONS = {
  minDivisor: (value) => isWhole(value),
  misere: (value) => typeof value === "boolean",
  level: (value) => ["easy", "medium", "perfect"].includes(value),
  seed: (value) => isWhole(value, 0),
};
const areOptions = (given) =>
  given === undefined ||
  (isPlain(given) &&
    Object.keys(given).every((key) => Object.hasOwn(OPTIONS, key)) &&
    Object.entries(OPTIONS).every(([key, fits]) => given[key] === undefined || fits(given[key])));
const pileAndOptions = (n, given) => isWhole(n) && areOptions(given);
const positionAndOptions = (at, given) => isPosition(at) && areOptions(given);
const isClassic = (given) => (given?.minDivisor ?? 1) === 1 && !given?.misere;
const namesAPile = ({ pile }, piles) =>
  pile === undefined ? piles.length === 1 : isWhole(pile, 0) && pile < piles.length;

/** For each export: whether it must answer these arguments. It must refuse all others. */
const promises = {
  divisorGame: (n, given) =>
    (typeof given === "number" || areOptions(given)) &&
    (isWhole(n) || (typeof n === "bigint" && n >= 1n && isClassic(given))),
  winTable: pileAndOptions,
  remotenessTable: pileAndOptions,
  grundyTable: (n, given) => pileAndOptions(n, given) && !given?.misere,
  legalMoves: pileAndOptions,
  isWinning: positionAndOptions,
  analyze: positionAndOptions,
  computerMove: positionAndOptions,
  applyMove: (at, played, given) =>
    positionAndOptions(at, given) &&
    isPlain(asObject(played)) &&
    namesAPile(asObject(played), pilesOf(at)) &&
    isLegal(pilesOf(at), asObject(played), given),
  Game: positionAndOptions,
};

/** For each export: its arguments, and a check of an answer. */
const exported = {
  divisorGame: [
    [fc.oneof(small, fc.bigInt()), options],
    (answer, n, rules) =>
      assert.equal(answer, isClassic(rules) ? BigInt(n) % 2n === 0n : search([n], rules).wins),
  ],
  winTable: [[small, options], tableOf(Uint8Array, "wins")],
  remotenessTable: [[small, options], tableOf(Uint16Array, "remoteness")],
  grundyTable: [[small, options], tableOf(Uint16Array, "grundy")],
  legalMoves: [
    [small, options],
    (answer, n, rules) => assert.deepEqual(answer, divisorsOf(n, rules?.minDivisor)),
  ],
  isWinning: [
    [position, options],
    (answer, at, rules) => assert.equal(answer, search(pilesOf(at), rules).wins),
  ],
  analyze: [
    [position, options],
    (answer, at, rules) => assert.equal(answer.wins, search(pilesOf(at), rules).wins),
  ],
  computerMove: [
    [position, options],
    (answer, at, rules) =>
      assert.ok(
        answer ? isLegal(pilesOf(at), answer, rules) : search(pilesOf(at), rules).remoteness === 0,
      ),
  ],
  Game: [[position, options], (answer, at) => assert.deepEqual(answer.position, pilesOf(at))],
  applyMove: [
    [position, move, options],
    (answer, at, given, rules) => {
      const played = asObject(given);
      assert.ok(isLegal(pilesOf(at), played, rules));
      const taken = (index) => (index === (played.pile ?? 0) ? played.subtract : 0);
      assert.deepEqual(
        pilesOf(answer),
        pilesOf(at).map((pile, index) => pile - taken(index)),
      );
    },
  ],
};

for (const name of Object.keys(game).filter((key) => key !== "limits")) {
  test(`${name} answers rightly or refuses cleanly, whatever it is given`, () => {
    const [parameters, check] = exported[name];
    const outcomes = new Set();
    const property = fc.property(fc.tuple(...parameters), (generated) => {
      const args = generated.map(made);
      const valid = isValid(promises[name], args);
      let answer;
      try {
        answer = name === "Game" ? new game.Game(...args) : game[name](...args);
      } catch (error) {
        assert.ok(!valid, `valid arguments were refused: ${String(error)}`);
        assert.ok(
          error === OWN || error instanceof TypeError || error instanceof RangeError,
          error,
        );
        outcomes.add("refused");
        return;
      }
      assert.ok(valid, "invalid arguments were answered");
      check(answer, ...args);
      outcomes.add("answered");
    });
    fc.assert(property, { seed: 1537, numRuns: 2000 });
    assert.equal(outcomes.size, 2);
  });
}

test("a getter may call the module", () => {
  const rules = {
    get minDivisor() {
      return game.analyze(3).remoteness;
    },
  };
  assert.equal(game.analyze(8, rules).wins, false);
});

test("a million calls, under a thousand rule sets, do not grow memory", () => {
  const { game, memoryBytes } = startInstance();
  const calls = [
    (n) => game.divisorGame(BigInt(n)),
    (n) => game.legalMoves(n),
    (n) => game.isWinning([n, 6]),
    (n) => game.analyze(n),
    (n) => game.computerMove(n),
    (n) => game.applyMove([n], { subtract: 1 }),
    (n) => (n % 10 === 0 ? assert.throws(() => game.winTable(`${n}`)) : game.divisorGame(n)),
  ];
  const batch = (round) => {
    for (let count = 0; count < 1000; count++) calls[count % calls.length](count + 2);
    game.analyze(5000, { minDivisor: round });
    game.grundyTable(5000, { minDivisor: round });
  };
  for (let round = 1; round <= 5; round++) batch(round);
  const settled = memoryBytes();
  for (let round = 6; round <= 1005; round++) batch(round);
  assert.equal(memoryBytes(), settled);
  assert.ok(settled < 16e6);
});

test("a refusal, or an exception from the caller's code, leaves nothing behind", () => {
  const { game, memoryBytes, tableSlots } = startInstance();
  const throwing = [
    () => game.analyze(withThrowingGetter([4, 4], 1)),
    () => game.analyze(4, withThrowingGetter({}, "misere")),
    () => game.analyze(4, withThrowingGetter({}, Symbol.toStringTag)),
    () => game.analyze(4, new Proxy({}, { ownKeys: throwOwn })),
    () => game.applyMove(4, withThrowingGetter({}, "subtract")),
    () => game.analyze(revokedProxy()),
    () => game.analyze(Array(16).fill(12), { misere: true }),
    () => game.applyMove(Array(16).fill(12), { pile: 0, subtract: 5 }),
    () => game.winTable(withThrowingGetter({}, Symbol.toStringTag)),
  ];
  const sizesAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) for (const call of throwing) assert.throws(call);
    return [memoryBytes(), tableSlots()];
  };
  assert.deepEqual(sizesAfter(1), sizesAfter(2000));
});

test("what is kept between calls stays under 10 MB, whatever was asked", () => {
  const { game, memoryBytes } = startInstance();
  const before = memoryBytes();
  for (let minDivisor = 1; minDivisor <= game.limits.maxTheoremDivisor + 5; minDivisor++) {
    for (const misere of [false, true]) {
      const largest = minDivisor > game.limits.maxTheoremDivisor ? 1e6 : game.limits.maxPile;
      game.isWinning(largest, { minDivisor, misere });
      game.analyze([120, 10 * minDivisor], { minDivisor, misere });
    }
  }
  assert.ok(memoryBytes() - before < 10e6, `${memoryBytes() - before} bytes`);
});

test("ever larger tables reuse the room of the smaller ones", () => {
  const { game, memoryBytes } = startInstance();
  for (let n = 1e5; n <= 3e6; n += 1e5) game.winTable(n);
  assert.ok(memoryBytes() < 4 * 3e6, `${memoryBytes()} bytes`);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { installTarball } from "../support/tarball.js";

const { game } = installTarball();
const tables = ["winTable", "remotenessTable", "grundyTable"];
const judges = ["isWinning", "analyze", "computerMove"];

function refuses(call, kind, ...words) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, kind, `${call}: ${error}`);
    assert.equal(error.code === "INVALID_TYPE", kind === TypeError, `${call}: ${error.code}`);
    for (const word of words) assert.ok(error.message.includes(word), `"${word}" in ${error}`);
    return true;
  });
}

/** Each place that takes a number: its name in messages, a call, and its least value. */
const numberSlots = [
  ...[...tables, "legalMoves"].map((name) => ["n", (value) => game[name](value), 1]),
  ...judges.map((name) => ["position", (value) => game[name](value), 1]),
  ["position", (value) => game.applyMove(value, { subtract: 1 }), 1],
  ["position[1]", (value) => game.isWinning([4, value]), 1],
  ["move.subtract", (value) => game.applyMove(12, { subtract: value }), 1],
  ["position", (value) => new game.Game(value), 1],
  ["move.pile", (value) => game.applyMove([4, 6], { pile: value, subtract: 1 }), 0],
  ["minDivisor", (value) => game.winTable(4, { minDivisor: value }), 1],
  ["seed", (value) => game.computerMove(4, { seed: value }), 0],
];

test("a number that is not whole or is out of range is a RangeError that names it", () => {
  for (const [name, call, least] of [["n", game.divisorGame, 1], ...numberSlots]) {
    for (const value of [least - 1, -1, 2.5, NaN, Infinity, -Infinity, 2 ** 53, 2 ** 64, 1e300]) {
      refuses(() => call(value), RangeError, `${name} must be a whole number from`, `not ${value}`);
    }
  }
  refuses(() => game.divisorGame(0n), RangeError, "at least 1, not 0n");
  refuses(() => game.divisorGame(-(10n ** 5000n)), RangeError, "at least 1, not a bigint");
  for (const name of tables)
    refuses(() => game[name](2 ** 32 + 2), RangeError, "10000000", "4294967298");
  refuses(() => game.winTable(1e7 + 1), RangeError, "10000001");
});

test("a wrong type is a TypeError, and is never coerced", () => {
  const wrong = ["4", null, true, {}, Object(4), () => 4, Symbol("4"), { valueOf: () => 4 }];
  for (const value of [...wrong, undefined, [4]])
    refuses(() => game.divisorGame(value), TypeError, "n must be");
  for (const [name, call] of numberSlots) {
    const optional = name === "minDivisor" || name === "seed";
    for (const value of [...wrong, 4n, ...(optional ? [] : [undefined])]) {
      refuses(() => call(value), TypeError, `${name} must be`);
    }
  }
  for (const rules of [{ minDivisor: 2 }, { misere: true }])
    refuses(() => game.divisorGame(8n, rules), TypeError, "only for the classic rules", "not 8n");
  refuses(() => game.isWinning(Uint8Array.of(2, 4)), TypeError, "[object Uint8Array]");
  refuses(() => game.applyMove([12, 20], 3), TypeError, "move.pile must be");
  refuses(() => game.winTable("é".repeat(1e6)), TypeError, `not "${"é".repeat(40)}..."`);
});

test("bad options are TypeErrors in every call that takes them", () => {
  const calls = [...tables, ...judges, "legalMoves"].map(
    (name) => (options) => game[name](4, options),
  );
  for (const call of [...calls, (options) => game.applyMove(4, { subtract: 2 }, options)]) {
    refuses(
      () => call({ misère: true }),
      TypeError,
      '"misère"',
      "minDivisor, misere, level or seed",
    );
    refuses(() => call({ level: "hard" }), TypeError, '"hard"', '"easy", "medium" or "perfect"');
    refuses(() => call({ misere: 1 }), TypeError, "misere must be true or false, not 1");
    for (const value of [null, 2, "misere", true, [], new Map(), () => {}]) {
      refuses(() => call(value), TypeError, "must be a plain object");
    }
  }
});

test("too few or too many piles are a RangeError", () => {
  for (const length of [0, 17, 2 ** 32 - 1]) {
    refuses(() => game.analyze(Array(length)), RangeError, `from 1 to 16, not ${length}`);
  }
});

test("an illegal move is a RangeError that says why", () => {
  refuses(() => game.applyMove(12, { subtract: 5 }), RangeError, "5 does not divide 12");
  refuses(() => game.applyMove(12, { subtract: 12 }), RangeError, "smaller than the pile");
  refuses(() => game.applyMove(12, { subtract: 1 }, { minDivisor: 2 }), RangeError, "allowed is 2");
  refuses(() => game.applyMove(12, { pile: 1, subtract: 1 }), RangeError, "from 0 to 0, not 1");
});

test("where the winner cannot be known, every judge and level says why", () => {
  const minDivisor = game.limits.maxTheoremDivisor + 1;
  for (const name of judges) {
    for (const level of ["easy", "medium", "perfect"]) {
      refuses(
        () => game[name](1000002, { minDivisor, level }),
        RangeError,
        "1000002",
        "no theorem",
      );
      refuses(
        () => game[name]([4, 1000002], { minDivisor, level }),
        RangeError,
        "Grundy value of 1000002",
      );
      refuses(
        () => game[name]([101, 100, 100], { misere: true, level }),
        RangeError,
        "misere",
        "multiply to more than maxSolved (1000000)",
      );
    }
  }
  refuses(() => game.grundyTable(4, { misere: true }), RangeError, "misere");
});

test("each refusal has its code and its fields, and no others", () => {
  const type = (argument) => ({ code: "INVALID_TYPE", argument });
  const range = (argument, min, max) => ({ code: "OUT_OF_RANGE", argument, min, max });
  const illegal = (code, subtract) => ({ code, subtract, size: 12 });
  const take = (subtract) => game.applyMove([7, 12], { pile: 1, subtract }, { minDivisor: 3 });
  const cases = [
    [() => game.winTable("4"), type("n")],
    [() => game.analyze([4, "6"]), type("position[1]")],
    [() => game.applyMove([4, 6], { subtract: 1 }), type("move.pile")],
    [() => game.analyze(4, { misery: true }), type("rules")],
    [() => game.computerMove(4, null), type("options")],
    [() => game.computerMove(4, { level: "hard" }), type("level")],
    [() => game.applyMove(12, "3"), type("move")],
    [() => game.applyMove(12, 1.5), range("move", 1, 2 ** 53 - 1)],
    [() => game.winTable(2.5), range("n", 1, 1e7)],
    [() => game.divisorGame(0), range("n", 1, 2 ** 53 - 1)],
    [() => game.divisorGame(0n), range("n", 1, Infinity)],
    [() => game.analyze([]), range("position.length", 1, 16)],
    [() => game.analyze([4, 0]), range("position[1]", 1, 2 ** 53 - 1)],
    [() => game.applyMove([4, 6], { pile: 2, subtract: 1 }), range("move.pile", 0, 1)],
    [() => game.computerMove(4, { seed: -1 }), range("seed", 0, 2 ** 53 - 1)],
    [() => take(5), illegal("NOT_A_DIVISOR", 5)],
    [() => take(24), illegal("NOT_A_DIVISOR", 24)],
    [() => take(12), illegal("WHOLE_PILE", 12)],
    [() => take(2), illegal("BELOW_MIN_DIVISOR", 2)],
    [() => game.isWinning(2e6, { minDivisor: 1000 }), { code: "UNSOLVED" }],
    [() => game.analyze([4, 2e6], { minDivisor: 1000 }), { code: "UNSOLVED" }],
    [() => game.computerMove([2000, 2000], { misere: true }), { code: "UNSOLVED" }],
    [() => game.grundyTable(4, { misere: true }), { code: "NO_GRUNDY_VALUES" }],
  ];
  for (const [call, fields] of cases) {
    assert.throws(call, (error) => {
      assert.deepEqual({ ...error }, fields, String(call));
      return true;
    });
  }
});

test("after 100,000 refusals the answers are still right", () => {
  const calls = [
    () => game.winTable("4"),
    () => game.analyze([4, 0]),
    () => game.applyMove(12, { subtract: 5 }),
    () => game.computerMove(2e6, { minDivisor: 1000 }),
    () =>
      game.isWinning(4, {
        get misere() {
          throw new Error("mine");
        },
      }),
  ];
  for (let count = 0; count < 100_000; count++) assert.throws(calls[count % calls.length]);
  assert.equal(game.analyze(1000).remoteness, 33);
  assert.deepEqual(game.winTable(4), Uint8Array.of(0, 0, 1, 0, 1));
});

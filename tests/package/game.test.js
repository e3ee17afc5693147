import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import fc from "fast-check";
import { divisorsOf, search } from "../support/search.js";
import { installTarball } from "../support/tarball.js";

const project = installTarball();
const { Game, computerMove, limits } = project.game;

const pilesArbitrary = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 1, maxLength: 3 });
const rulesArbitrary = fc.record({
  minDivisor: fc.integer({ min: 1, max: 4 }),
  misere: fc.boolean(),
});
const stateOf = (game) => {
  const { position, rules, turn, winner, history } = game;
  return { position, rules, turn, winner, history, moves: game.moves() };
};
const copyThroughJson = (game) => Game.from(JSON.parse(JSON.stringify(game)));

/** What a game must show after `history`, worked out from the definition of the game. */
function expectState(start, rules, history) {
  const position = history.reduce((piles, { pile, leaves }) => piles.with(pile, leaves), start);
  const moves = position.flatMap((size, pile) =>
    divisorsOf(size, rules.minDivisor).map((x) => ({ pile, subtract: x, leaves: size - x })),
  );
  const turn = history.length % 2;
  const winner = moves.length > 0 ? null : rules.misere ? turn : 1 - turn;
  return { position, rules: { ...rules }, turn, winner, history, moves };
}

test("any run of moves and undos follows the definition, and survives saving", () => {
  const steps = fc.array(fc.nat(99), { maxLength: 40, size: "max" });
  const winners = new Set();
  const property = fc.property(pilesArbitrary, rulesArbitrary, steps, (start, rules, choices) => {
    const game = new Game(start, rules);
    const history = [];
    for (const choice of choices) {
      const expected = expectState(start, rules, history);
      assert.deepEqual(stateOf(game), expected);
      assert.deepEqual(stateOf(copyThroughJson(game)), expected);
      winners.add(`${rules.misere} ${expected.winner}`);
      const move = choice < 80 && expected.moves[choice % expected.moves.length];
      if (move) {
        assert.deepEqual(game.play(start.length === 1 ? move.subtract : move), move);
        history.push(move);
      } else {
        assert.deepEqual(game.undo(), history.pop() ?? null);
      }
    }
  });
  fc.assert(property, { seed: 1025, numRuns: 300 });
  assert.equal(winners.size, 6);
});

test("the computer and a brute-force player end each game as the search predicts", () => {
  const sides = fc.constantFrom(0, 1);
  const property = fc.property(pilesArbitrary, rulesArbitrary, sides, (start, rules, computer) => {
    const game = new Game(start, rules);
    const isWinningMove = ({ pile, leaves }) =>
      !search(game.position.with(pile, leaves), rules).wins;
    while (game.winner === null) {
      if (game.turn === computer) game.play(computerMove(game.position, game.rules));
      else game.play(game.moves().find(isWinningMove) ?? game.moves()[0]);
    }
    assert.equal(game.winner, search(start, rules).wins ? 0 : 1);
  });
  fc.assert(property, { seed: 509, numRuns: 300 });
});

test("a game that is too large to solve can still be played to its end", () => {
  for (const misere of [false, true]) {
    const game = new Game([2 ** 52, 2 ** 41], { minDivisor: 2 ** 40, misere });
    assert.throws(() => computerMove(game.position, game.rules), { code: "UNSOLVED" });
    while (game.winner === null) game.play(game.moves().at(-1));
    assert.deepEqual([game.position, game.history.length], [[2 ** 40, 2 ** 40], 13]);
    assert.equal(game.winner, misere ? 1 : 0);
  }
  assert.equal(new Game(Array(limits.maxPiles).fill(6)).moves().length, 3 * limits.maxPiles);
});

test("a refused move changes nothing", () => {
  const game = new Game([12, 20], { minDivisor: 2 });
  game.play({ pile: 1, subtract: 5 });
  const before = stateOf(game);
  for (const [move, code] of [
    [{ pile: 0, subtract: 5 }, "NOT_A_DIVISOR"],
    [{ pile: 0, subtract: 12 }, "WHOLE_PILE"],
    [{ pile: 0, subtract: 1 }, "BELOW_MIN_DIVISOR"],
    [{ pile: 2, subtract: 2 }, "OUT_OF_RANGE"],
    ...[3, "3", null, undefined, [0, 3]].map((move) => [move, "INVALID_TYPE"]),
  ]) {
    assert.throws(() => game.play(move), { code });
    assert.deepEqual(stateOf(game), before);
  }
});

/** Wraps an object, and every object that is read from it, as Vue does. */
const proxyDeeply = (value) =>
  typeof value === "object" && value !== null
    ? new Proxy(value, { get: (...read) => proxyDeeply(Reflect.get(...read)) })
    : value;

test("a game shares nothing with its caller, and gives plain data from behind proxies", () => {
  const [start, rules] = [[12], { misere: true, level: "easy" }];
  const game = proxyDeeply(new Game(start, rules));
  const played = game.play(3);
  const saved = game.toJSON();
  for (const piles of [start, game.position, saved.start]) piles[0] = 7;
  for (const given of [rules, game.rules, saved.rules]) given.misere = false;
  for (const move of [played, game.history[0], saved.moves[0]]) move.subtract = 1;
  assert.deepEqual([game.position, game.toJSON()], [[9], SAVED]);
  const given = [game.toJSON(), game.moves(), played, game.undo()];
  assert.deepEqual(structuredClone(given), given);
});

test("no copy of a game can change it, and it can change no copy", () => {
  const copiers = [
    Object.create,
    (game) => Object.assign(Object.create(Game.prototype), game),
    (game) => Game.from(game),
  ];
  const changes = [
    (game) => game.play(3),
    (game) => game.undo(),
    (game) => Object.assign(game.undo(), { subtract: 7 }) && game.play(2),
  ];
  const begin = () => Game.from(SAVED);
  for (const copyOf of copiers) {
    for (const change of changes) {
      const [game, alone] = [begin(), begin()];
      const copy = copyOf(game);
      change(copy);
      change(alone);
      assert.deepEqual(game, begin());
      assert.deepEqual(stateOf(copy), stateOf(alone));
    }
  }
  // An object from `Object.create` reads its original until its own first move, so it is left out.
  for (const copyOf of copiers.slice(1)) {
    for (const change of changes) {
      const game = begin();
      const copy = copyOf(game);
      change(game);
      assert.deepEqual(stateOf(copy), stateOf(begin()));
    }
  }
});

test("a game that `require` made can be copied by the class that `import` gives", () => {
  project.write({
    "both.mjs": `import { createRequire } from "node:module"; import { Game } from "divisor-game";
      const game = new (createRequire(import.meta.url)("divisor-game").Game)(12);
      game.play(3);
      console.log(Game.from(game).position);`,
  });
  assert.equal(project.node("both.mjs"), "[ 9 ]\n");
});

test("a game of 100,000 moves is played, saved and opened", () => {
  const game = new Game(100_001);
  while (game.winner === null) game.play(1);
  assert.deepEqual([copyThroughJson(game).history.length, game.winner], [100_000, 1]);
});

test("a move from pile -0 is kept as one from pile 0", () => {
  assert.equal(new Game(12).play({ pile: -0, subtract: 3 }).pile, 0);
});

test("a console calls it Game", () => {
  assert.match(inspect(new Game(12)), /^Game \{/);
});

/** Users store this, so every release must read it. */
const SAVED = {
  version: 1,
  start: [12],
  rules: { minDivisor: 1, misere: true },
  moves: [{ pile: 0, subtract: 3 }],
};

test("a saved game opens, and a damaged one is refused with its cause", () => {
  assert.deepEqual(Game.from(SAVED).position, [9]);
  for (const saved of [null, undefined, JSON.stringify(SAVED), [SAVED]]) {
    assert.throws(() => Game.from(saved), { code: "INVALID_TYPE", argument: "saved" });
  }
  for (const [damage, refusal] of [
    [{ version: 2 }, { code: "OUT_OF_RANGE", argument: "saved.version", min: 1, max: 1 }],
    [{ version: undefined }, { code: "INVALID_TYPE", argument: "saved.version" }],
    [{ rules: undefined }, { code: "INVALID_TYPE", argument: "saved.rules" }],
    [{ rules: { misery: true } }, { code: "INVALID_TYPE", argument: "rules" }],
    [{ start: undefined }, { code: "INVALID_TYPE", argument: "saved.start" }],
    [{ start: [0] }, { code: "OUT_OF_RANGE", argument: "saved.start[0]" }],
    [{ moves: "3" }, { code: "INVALID_TYPE", argument: "saved.moves" }],
    [{ moves: Array(2 ** 32 - 1) }, { code: "INVALID_TYPE", argument: "saved.moves[0]" }],
    [{ moves: [3, { pile: 1 }] }, { code: "OUT_OF_RANGE", argument: "saved.moves[1].pile" }],
    [{ moves: [3, 2] }, { code: "NOT_A_DIVISOR", subtract: 2, size: 9 }],
    [
      { moves: [3, 2] },
      { argument: "saved.moves[1]", message: "saved.moves[1]: 2 does not divide 9" },
    ],
  ]) {
    assert.throws(() => Game.from({ ...SAVED, ...damage }), refusal);
  }
});

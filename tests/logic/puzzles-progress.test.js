import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { merged } from "../../www/browser/merge.ts";
import { FieldReader } from "../../www/game/fields.ts";
import { isComputersTurn, pilesAt } from "../../www/game/game.ts";
import { hintsFor } from "../../www/puzzles/hints.ts";
import { LADDER } from "../../www/puzzles/ladder.ts";
import { isProgress, nextId, resumedId, runOfDays } from "../../www/puzzles/progress.ts";
import { headlineOf, noteOf } from "../../www/puzzles/sentences.ts";
import { attemptOf, initialPuzzles, openPuzzles, reducePuzzles } from "../../www/puzzles/state.ts";
import { divisorsOf } from "../support/search.js";

const solved = (...ids) => Object.fromEntries(ids.map((id) => [id, { solved: 1 }]));
const WHOLE_LADDER = solved(...LADDER.map((_, index) => index + 1));

/** A number subtracts from the first pile, for whoever is to move. A word is that action. */
function after(id, steps, saved = {}) {
  return steps.reduce(stepped, { ...initialPuzzles(), chosen: id, saved });
}

function stepped(state, step) {
  if (step === "you" || step === "computer") {
    return reducePuzzles(state, { type: "side", first: step });
  }
  if (typeof step === "string") return reducePuzzles(state, { type: step });
  const { game } = attemptOf(state);
  const type = isComputersTurn(game) ? "reply" : "move";
  return reducePuzzles(state, { type, game, choice: { pile: 0, subtract: step } });
}

test("a link names a number or a real date, and anything else gets a note", () => {
  const opened = (text) => {
    const reader = new FieldReader(new Map([["puzzle", text]]));
    const { chosen, saved } = openPuzzles(reader, initialPuzzles());
    return [chosen, reader.problems.length, saved];
  };
  assert.deepEqual(opened("007"), ["7", 0, {}]);
  assert.deepEqual(opened("2028-02-29"), ["2028-02-29", 0, {}]);
  const beyond = String(LADDER.length + 1);
  for (const text of [
    "",
    "0",
    beyond,
    "1.5",
    "2027-02-29",
    "2026-13-01",
    "2026-1-5",
    "__proto__",
  ]) {
    assert.deepEqual(opened(text), ["1", 1, {}], text);
  }
});

test("what is saved has the documented form", () => {
  assert.deepEqual(after("1", [1, 1, 1]).saved, { 1: { moves: "1,1,1", solved: 1 } });
  assert.deepEqual(after("26", ["computer", 2]).saved, { 26: { first: "computer", moves: "1:2" } });
  assert.deepEqual(after("1", [1, "restart"]).saved, {});
  assert.deepEqual(after("1", [1, "hint", "clear"]).saved, {});
});

test("a hint or a slip is remembered through a restart, but only until the first solution", () => {
  for (const help of [["hint"], [2, "takeBack"], [2, "restart"]]) {
    assert.deepEqual(after("1", [...help, 1, 1, 1, "restart", 1, 1, 1]).saved, {
      1: { helped: 1, moves: "1,1,1", solved: 1 },
    });
  }
  assert.deepEqual(after("5", ["you", "takeBack"]).saved, { 5: { helped: 1 } });
  assert.deepEqual(after("1", [1, 1, 1, "restart", "hint", 2, "takeBack"]).saved, {
    1: { solved: 1 },
  });
});

test("nothing goes on after a slip, and a move from an older position is dropped", () => {
  assert.equal(after("1", [2, 1]).saved[1].moves, "2");
  assert.equal(after("10", [9, 1, "takeBack"]).saved[10].moves, "9,1");
  const { game } = attemptOf(after("10", []));
  const late = { type: "move", game, choice: { pile: 0, subtract: 1 } };
  for (const state of [after("10", [9, 1]), after("11", [])]) {
    assert.equal(reducePuzzles(state, late), state);
  }
});

test("hints go from a nudge to the move", () => {
  const hints = (id, steps = []) => hintsFor(attemptOf(after(id, steps))).map((h) => h.sentence);
  assert.deepEqual(hints("13"), [
    "After the fastest move, the computer’s reply leaves you 24.",
    "Subtract either 3 or 9.",
    "Subtract 9, leaving 27.",
  ]);
  assert.equal(hints("35")[0], "Start small: whoever is left with 4, 9, 10, 14 or 22 loses.");
  assert.deepEqual(hints("29").slice(0, 2), [
    "Look at pile 2.",
    "Subtract either 2 or 4 from pile 2.",
  ]);
  assert.deepEqual(hints("1", [1, 1]), ["Subtract 1, leaving 1."]);
});

test("the next puzzle is up the ladder, then round again, then today's", () => {
  const today = "2026-12-25";
  assert.equal(nextId(solved(3, 4), "2", today), "5");
  assert.equal(nextId(solved(1), "42", today), "2");
  assert.equal(nextId(solved(1), today, today), "2");
  assert.equal(nextId(WHOLE_LADDER, "7", today), today);
  assert.equal(nextId(WHOLE_LADDER, today, today), undefined);
});

test("a returning visitor resumes the puzzle under way, or the first that is unsolved", () => {
  assert.equal(resumedId(solved(1, 2, 4)), "3");
  assert.equal(resumedId({ ...solved(1), 12: { moves: "1" } }), "12");
  assert.equal(resumedId(WHOLE_LADDER), "42");
});

test("the run of days lives until a whole day is missed", () => {
  const progress = solved("2027-12-28", "2027-12-30", "2027-12-31", "2028-01-01");
  const runs = ["2027-12-27", "2027-12-31", "2028-01-01", "2028-01-02", "2028-01-03"].map((today) =>
    runOfDays(progress, today),
  );
  assert.deepEqual(runs, [0, 3, 3, 3, 0]);
});

test("damaged progress is told from sound, and an illegal saved move ends the line", () => {
  for (const data of [[], { 1: 1 }, { 1: { moves: 3 } }, { 1: { first: "x" } }, { 1: { x: 1 } }]) {
    assert.equal(isProgress(data), false, JSON.stringify(data));
  }
  assert.equal(isProgress({ 1: {}, 99: { solved: 1 } }), true);
  assert.deepEqual(pilesAt(attemptOf(after("10", [], { 10: { moves: "9,1,5,x" } })).game), [8]);
});

test("whatever two tabs do, their merged progress is sound and can be shown", () => {
  const words = fc.constantFrom("you", "computer", "hint", "takeBack", "restart", "clear");
  const steps = fc.array(fc.oneof(words, fc.nat(3), fc.nat(3)));
  const run = (start, picks) =>
    picks.reduce((state, pick) => {
      if (typeof pick === "string") return stepped(state, pick);
      const moves = divisorsOf(pilesAt(attemptOf(state).game)[0]);
      return moves.length > 0 ? stepped(state, moves[pick % moves.length]) : state;
    }, start);
  fc.assert(
    fc.property(
      fc.constantFrom("2", "5", "8", "26"),
      steps,
      steps,
      steps,
      (id, ...[both, a, b]) => {
        const base = run(after(id, []), both);
        const saved = merged(base.saved, run(base, a).saved, run(base, b).saved);
        assert.ok(isProgress(saved));
        const attempt = attemptOf({ ...base, saved });
        assert.doesNotMatch(`${headlineOf(attempt)} ${noteOf(attempt) ?? ""}`, /undefined|NaN/);
      },
    ),
    { seed: 11, numRuns: 500 },
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { getPiles, isComputersTurn } from "../../www/game/game.ts";
import { loadAttempt } from "../../www/puzzles/attempt.ts";
import { describeHint } from "../../www/puzzles/hint-sentences.ts";
import { findHintedLoser, listHints } from "../../www/puzzles/hints.ts";
import { LADDER } from "../../www/puzzles/ladder.ts";
import { describeNote } from "../../www/puzzles/note-sentences.ts";
import { chooseNote } from "../../www/puzzles/notes.ts";
import {
  countDaysInRow,
  findNextPuzzle,
  isStarredTry,
  PUZZLE_RECORD,
} from "../../www/puzzles/progress.ts";
import { writeProgress } from "../../www/puzzles/progress-link.ts";
import { describeProgress, writeHeadline } from "../../www/puzzles/sentences.ts";
import { MemoryStorage, openTab } from "../support/memory.js";
import { divisorsOf } from "../support/search.js";

const solved = (...ids) => Object.fromEntries(ids.map((id) => [id, { solved: 1 }]));
const WHOLE_LADDER = solved(...LADDER.map((_, index) => index + 1));

const savedIn = (tab) => tab.records.all(PUZZLE_RECORD);
const attemptOf = (tab) => loadAttempt(tab.screen().id, savedIn(tab)[tab.screen().id]);
const version1 = (puzzles) =>
  new MemoryStorage({ "divisor-game": JSON.stringify({ version: 1, puzzles }) });

/** A number subtracts from the first pile, for whoever is to move. A word is that action. */
function after(id, steps, storage) {
  return steps.reduce(stepped, openTab(`#puzzle=${id}`, storage));
}

function stepped(tab, step) {
  if (step === "you" || step === "computer") return tab.act({ type: "side", first: step });
  if (typeof step === "string") return tab.act({ type: step });
  const { game } = attemptOf(tab);
  const type = isComputersTurn(game) ? "reply" : "move";
  return tab.act({ type, game, choice: { pile: 0, subtract: step } });
}

test("a link names a number or a real date, and anything else gets a note", () => {
  const opened = (text) => {
    const tab = openTab(`#puzzle=${text}`);
    return [tab.screen().id, tab.state.linkProblems.length, savedIn(tab)];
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
  assert.deepEqual(savedIn(after("1", [1, 1, 1])), { 1: { moves: "1,1,1", solved: 1 } });
  assert.deepEqual(savedIn(after("26", ["computer", 2])), {
    26: { first: "computer", moves: "1:2" },
  });
  assert.deepEqual(savedIn(after("1", [1, "restart"])), {});
  assert.deepEqual(savedIn(after("1", [1, "hint", "clear"])), {});
});

test("a hint or a slip is remembered through a restart, but only until the first solution", () => {
  for (const help of [["hint"], [2, "takeBack"], [2, "restart"]]) {
    assert.deepEqual(savedIn(after("1", [...help, 1, 1, 1, "restart", 1, 1, 1])), {
      1: { helped: 1, moves: "1,1,1", solved: 1 },
    });
  }
  assert.deepEqual(savedIn(after("5", ["you", "takeBack"])), { 5: { helped: 1 } });
  assert.deepEqual(savedIn(after("1", [1, 1, 1, "restart", "hint", 2, "takeBack"])), {
    1: { solved: 1, replayHelped: 1 },
  });
});

test("nothing goes on after a slip, and a move from an older position is dropped", () => {
  assert.equal(savedIn(after("1", [2, 1]))[1].moves, "2");
  assert.equal(savedIn(after("10", [9, 1, "takeBack"]))[10].moves, "9,1");
  const { game } = attemptOf(after("10", []));
  const late = { type: "move", game, choice: { pile: 0, subtract: 1 } };
  for (const tab of [after("10", [9, 1]), after("11", [])]) {
    const before = savedIn(tab);
    assert.deepEqual(savedIn(tab.act(late)), before);
  }
});

test("hints go from a nudge to the move", () => {
  const hints = (id, steps = []) => {
    const attempt = attemptOf(after(id, steps));
    return listHints(attempt).map((hint) => describeHint(hint, attempt.puzzle.piles.length));
  };
  assert.deepEqual(hints("13"), [
    "Odd numbers lose and even numbers win. Leave an odd number, and you get an even number back. But some wins are too slow.",
    "Subtract 3 or 9. One is too slow: the computer can leave 32, and you need 7 moves in all, not 6.",
    "Subtract 9, leaving 27. Press “The idea” to see how to answer each reply.",
  ]);
  assert.equal(
    hints("34")[0],
    "Can your first move leave 4, 9, 10 or 14? Then go first. If not, go second.",
  );
  assert.match(hints("29")[1], /^Make pile 2 worth 1\./);
  assert.equal(
    hints("32")[1],
    "Subtract 2 or 3. One is a trap: the computer then has no move, so the computer wins.",
  );
  assert.deepEqual(hints("2027-01-12").slice(0, 2), [
    "Whoever must move from the piles (2,\u00a014), (6,\u00a014) or (7,\u00a07) loses. Only one of these is a move away. Find it.",
    "Subtract 2 from pile 1 or 7 from pile 2. One is a trap: the computer can then leave 7 and 7, and you lose.",
  ]);
  assert.deepEqual(hints("1", [1, 1]), ["Subtract 1, leaving 1."]);
  assert.match(hints("10")[1], /you need 5 moves in all, not 4\.$/);
});

test("the answers that the last hint promises stay until the visitor's next move", () => {
  const loserAfter = (id, ...steps) => {
    const tab = after(id, steps);
    return findHintedLoser(attemptOf(tab), savedIn(tab)[id]);
  };
  const hinted = ["hint", "hint", "hint", 9];
  assert.deepEqual(loserAfter("13", ...hinted), [27]);
  assert.deepEqual(loserAfter("13", ...hinted, 1), [27]);
  assert.deepEqual(loserAfter("13", ...hinted, 1, "hint"), [27]);
  assert.equal(loserAfter("13", ...hinted, 1, 13), undefined);
  assert.equal(loserAfter("13", ...hinted, "restart"), undefined);
  assert.equal(loserAfter("13", "hint", "hint", 9), undefined);
  assert.equal(loserAfter("13", "hint", "hint", "hint", 18), undefined, "after a slip");
  assert.deepEqual(loserAfter("7", "hint", "hint", "computer", 3), [9]);
  assert.equal(loserAfter("8", "hint", "hint", "you"), undefined);
});

test("progress that solves the untouched puzzle on the board leads to the next one", () => {
  const add = (tab, ...ids) =>
    tab
      .paste(`#progress=${writeProgress(solved(...ids))}`)
      .act({ type: "addOffered" })
      .screen().id;
  assert.equal(add(openTab(), 1, 2, 3, 4, 5, 6), "7");
  assert.equal(add(openTab(), 2, 3), "1");
  assert.equal(add(after("10", [9]), 10), "10");
});

test("a misère puzzle is solved before the computer's forced last move", () => {
  assert.deepEqual(savedIn(after("21", [2]))[21], { moves: "2", solved: 1 });
  assert.deepEqual(savedIn(after("21", [1]))[21], { moves: "1", helped: 1 });
  assert.equal(savedIn(after("33", ["computer"]))[33].solved, undefined);
});

test("a star from another device does not make a helped try a clean one", () => {
  const tab = after("15", ["hint", 5]).act({ type: "offer", offered: solved(15) });
  const progress = savedIn(tab.act({ type: "addOffered" }));
  assert.equal(isStarredTry(progress[15]), false);
  assert.equal(describeProgress("15", progress, "2026-12-25"), "You keep your star from before.");
  assert.equal(isStarredTry(savedIn(["restart", 5].reduce(stepped, tab))[15]), true);
});

test("the next puzzle is up the ladder, then round again, then today's", () => {
  const today = "2026-12-25";
  assert.equal(findNextPuzzle(solved(3, 4), "2", today), "5");
  assert.equal(findNextPuzzle(solved(1), "42", today), "2");
  assert.equal(findNextPuzzle(solved(1), today, today), "2");
  assert.equal(findNextPuzzle(solved(12), today, today, "12"), "13");
  assert.equal(findNextPuzzle(WHOLE_LADDER, "7", today), today);
  assert.equal(findNextPuzzle(WHOLE_LADDER, today, today), undefined);
});

test("a returning visitor resumes where they last were, or after it if that is solved", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2026, 11, 31) });
  const resumed = (storage) => openTab("", storage).show("puzzles").screen().id;
  const { storage } = after("42", ["hint"]);
  after("1", [1, 1, 1], storage);
  assert.equal(resumed(storage), "2");
  after("4", [], storage).act({ type: "choose", id: "5" });
  assert.equal(resumed(storage), "5");
  after("2026-12-25", [], storage);
  assert.equal(resumed(storage), "5", "a look at the daily puzzle");
  const daily = after("2026-12-25", [3, 3], storage);
  assert.equal(resumed(storage), "2026-12-25");
  t.mock.timers.setTime(+new Date(2027, 0, 1));
  assert.equal(resumed(storage), "5", "the daily puzzle has no tile any more");
  t.mock.timers.setTime(+new Date(2026, 11, 25));
  while (attemptOf(daily).phase === "playing")
    stepped(daily, listHints(attemptOf(daily)).at(-1).subtract);
  assert.equal(resumed(storage), "5");

  assert.equal(resumed(version1(solved(1, 2, 4))), "3");
  assert.equal(resumed(version1({ ...solved(1), 12: { moves: "1" } })), "12");
  assert.equal(resumed(version1(WHOLE_LADDER)), "42");
});

test("going back to a chapter shows its opening, and keeps the star and the place", () => {
  const { storage } = after("15", [5]);
  after("1", [], storage).act({ type: "choose", id: "30" });
  const tab = openTab("#puzzle=2026-12-25", storage).act({ type: "replay", id: "15" });
  assert.equal(chooseNote(attemptOf(tab.paste("#puzzle=15"))).kind, "opening");
  stepped(tab, 5).act({ type: "choose", id: "15" });
  assert.deepEqual(savedIn(tab)[15], { moves: "5", solved: 1 });
  tab.paste("#puzzle=32");
  assert.equal(openTab("", storage).show("puzzles").screen().id, "30");

  const underWay = after("10", [9, 1, "hint"]).act({ type: "replay", id: "10" });
  assert.equal(chooseNote(attemptOf(underWay)).kind, "opening");
  assert.deepEqual(savedIn(underWay), { 10: { helped: 1 } });
});

test("a tab stays on its puzzle while another moves elsewhere", () => {
  const idle = openTab().show("puzzles");
  after("10", [9], idle.storage);
  assert.equal(idle.refresh().hash(), "#puzzle=1");
});

test("the run of days lives until a whole day is missed", () => {
  const progress = solved("2027-12-28", "2027-12-30", "2027-12-31", "2028-01-01");
  const runs = ["2027-12-27", "2027-12-31", "2028-01-01", "2028-01-02", "2028-01-03"].map((today) =>
    countDaysInRow(progress, today),
  );
  assert.deepEqual(runs, [0, 3, 3, 3, 0]);
});

test("damaged progress is told from sound, and an illegal saved move ends the line", () => {
  for (const record of [1, [], { moves: 3 }, { first: "x" }, { solved: "yes" }]) {
    assert.deepEqual(savedIn(after("1", [], version1({ 1: record }))), {}, JSON.stringify(record));
  }
  const tab = after("10", [], version1({ 10: { moves: "9,1,5,x" } }));
  assert.deepEqual(getPiles(attemptOf(tab).game), [8]);
});

test("whatever two tabs do, their progress is saved and can be shown", () => {
  const words = fc.constantFrom("you", "computer", "hint", "takeBack", "restart", "clear");
  const steps = fc.array(fc.tuple(fc.nat(1), fc.oneof(words, fc.nat(3), fc.nat(3))), {
    size: "medium",
  });
  const property = fc.property(fc.constantFrom("2", "5", "8", "26"), steps, (id, picks) => {
    const storage = new MemoryStorage();
    const tabs = [after(id, [], storage), after(id, [], storage)];
    for (const [which, pick] of picks) {
      const moves = divisorsOf(getPiles(attemptOf(tabs[which]).game)[0]);
      const step = typeof pick === "string" ? pick : moves[pick % moves.length];
      if (step) stepped(tabs[which], step);
      assert.equal(tabs[which].trouble, null);
      const attempt = attemptOf(tabs[1 - which]);
      const note = chooseNote(attempt);
      assert.doesNotMatch(
        `${writeHeadline(attempt, false)} ${note && describeNote(note)}`,
        /undefined|NaN/,
      );
    }
  });
  fc.assert(property, { seed: 11, numRuns: 100 });
});

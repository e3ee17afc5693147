// What a result says, and what Clear and Next pupil leave, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nameProblem, resultLine, tidyName } from "../../www/worksheet/result.ts";
import { marksOf, resultOf } from "../../www/worksheet/state.ts";
import { MemoryStorage, openTab } from "../support/memory.js";
import { hashOf, resultFor } from "../support/results.js";

const SHEET = "#n=12&answers=hidden&to=30";
const ALL = Array.from({ length: 30 }, (_, at) => at + 1);

/** Marks `numbers` rightly, but for those in `wrong`. */
function fill(tab, numbers, wrong = []) {
  for (const n of numbers) {
    tab.act({ type: "mark", n, mark: (n % 2 === 0) !== wrong.includes(n) ? "W" : "L" });
  }
  return tab;
}
const press = (tab, ...types) => types.reduce((_, type) => tab.act({ type, on: true }), tab);
const marks = (tab) => marksOf(tab.screen(), tab.records);
function handIn(tab, name = "Zoë", id = 1) {
  tab.act({ type: "name", name }).act({ type: "handIn", id });
  return resultOf(tab.screen(), tab.records);
}
const scores = (tab) => resultLine(handIn(tab)).replace(/.*First try /, "");

test("the first try is each cell as it stood when first judged", () => {
  const tab = fill(openTab(SHEET), ALL, [4, 9, 15, 21]);
  press(fill(tab, [4]), "check").act({ type: "mark", n: 9, mark: null });
  press(fill(tab.reload(), [9, 15, 21]), "check");
  assert.equal(scores(tab), "27 of 30, now 30 of 30. Key not opened.");
  assert.equal(scores(fill(tab, [2], [2])), "27 of 30, now 29 of 30. Key not opened.");
});

test("Hand in judges, and a second one is the same pupil's", () => {
  const tab = fill(openTab(SHEET), [1, 2, 3], [3]);
  handIn(tab, "Zoë", 5);
  const again = handIn(fill(tab, [3, 4]), "Zoë", 6);
  assert.match(resultLine(again), /First try 3 of 30, now 4 of 30/);
  assert.deepEqual([again.id, again.handIns], [5, 2]);
});

test("the key judges what is marked, and what is copied from it is no first try", () => {
  for (const opening of ["reveal", "printKey"]) {
    const tab = press(fill(openTab(SHEET), [1, 2, 3], [3]), opening);
    const later = fill(openTab(SHEET, tab.storage), ALL);
    assert.equal(scores(later), "2 of 30, now 30 of 30. Key opened.");
  }
});

test("marks that 13be60d checked are a first try", () => {
  const file = new URL("../support/released/saved-by-13be60d.json", import.meta.url);
  const tab = openTab(SHEET, new MemoryStorage({ "divisor-game": readFileSync(file, "utf8") }));
  assert.equal(scores(fill(tab, [3])), "2 of 30, now 3 of 30. Key not opened.");
  assert.deepEqual(marks(openTab(SHEET, press(tab, "nextPupil").storage)), {});
});

test("a saved mark beyond the sheet is ignored", () => {
  const storage = new MemoryStorage({ "divisor-game/2/worksheet/to=2": '{"2":"W","3":"L"}' });
  assert.match(scores(openTab("#answers=hidden&to=2", storage)), /^1 of 2, now 1 of 2/);
});

test("Clear never mixes two people's work, and the result tells of it", () => {
  const tab = fill(openTab("#answers=hidden&to=40"), [1]).paste(SHEET);
  const first = handIn(press(fill(tab, ALL, [1, 2]), "reveal"), "Ann", 1);
  press(tab, "clear");
  assert.deepEqual([tab.screen().revealed, resultOf(tab.screen(), tab.records).name], [false, ""]);
  press(fill(tab, [1, 2]), "unclear", "clear", "clear");
  const later = press(openTab(SHEET, tab.storage), "unclear");
  assert.deepEqual(marks(later), { 1: "L", 2: "W" });
  assert.notEqual(handIn(later, "Ann", 2).id, first.id);
  assert.equal(scores(later), "2 of 30 after Clear, now 2 of 30. Key opened before Clear.");
  assert.deepEqual(marks(later.paste("#answers=hidden&to=40")), { 1: "L" });
});

test("Undo clear brings back the first try, and does not forget the key", () => {
  const tab = fill(press(fill(openTab(SHEET), ALL, [9]), "check"), [9]);
  assert.equal(scores(press(tab, "clear", "unclear")), "29 of 30, now 30 of 30. Key not opened.");
  assert.equal(
    scores(press(tab, "clear", "reveal", "unclear")),
    "29 of 30, now 30 of 30. Key opened.",
  );
});

test("Next pupil leaves nothing of the last one in any tab, but puzzles and results", () => {
  const kept = {
    "divisor-game/2/puzzles/1": '{"solved":1}',
    "divisor-game/2/results/to=30": '{"a":"b"}',
  };
  for (const loads of [false, true]) {
    const tab = openTab(hashOf(resultFor("Zoë")), new MemoryStorage(kept));
    press(fill(tab.paste("#answers=hidden&to=40"), [1]), "clear");
    handIn(fill(tab.paste(`${SHEET}&moves=3,3`), ALL));
    const other = press(openTab(SHEET, tab.storage), "reveal");
    press(tab, "reveal", "nextPupil");
    assert.deepEqual({ ...tab.storage }, { ...kept, "divisor-game/2/handovers/": '{"count":1}' });
    assert.equal(other.refresh().screen().revealed, false);
    do {
      assert.deepEqual([tab.hash(), tab.screen().revealed], [SHEET, false]);
      assert.doesNotMatch(JSON.stringify(tab.state), /Zoë/);
    } while (tab.go(-1, loads));
  }
});

test("a name is tidied, and refused if it is invisible or too long", () => {
  assert.equal(tidyName(" Zoe\u0308\t\n\u202eM\u00a0"), "Zoë M");
  for (const name of ["", "\u200b\u3164"]) assert.match(nameProblem(name), /Type your name/);
  assert.equal(nameProblem("😀".repeat(60)), null);
  assert.match(nameProblem("a".repeat(61)), /at most 60/);
});

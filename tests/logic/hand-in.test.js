// What a result says, and what Clear and Next pupil leave, with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findResults } from "../../www/results/find-results.ts";
import { CLASS_LISTS } from "../../www/worksheet/class-list.ts";
import { sheetsNotHandedIn, unlistedResults } from "../../www/worksheet/hand-over.ts";
import { LEAST_ID, nameProblem, resultLine, tidyName } from "../../www/worksheet/result.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { attemptsOn } from "../../www/worksheet/saved.ts";
import { sheetOf } from "../../www/worksheet/state.ts";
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
const attempts = (tab) => attemptsOn(sheetOf(tab.screen()), tab.records);
const marks = (tab) => attempts(tab).current.marks;
function handIn(tab, name = "Zoë", lot = 1, isAnotherPupil = false) {
  tab.act({ type: "name", name }).act({ type: "handIn", id: LEAST_ID + lot, isAnotherPupil });
  return readResult(attempts(tab).handedIn);
}
const classOn = (tab) => Object.values(tab.records.get(CLASS_LISTS, "to=30") ?? {}).map(readResult);
const released = (name) =>
  readFileSync(new URL(`../support/released/${name}.json`, import.meta.url), "utf8");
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
  assert.deepEqual([again.id, again.handIns], [LEAST_ID + 5, 2]);
});

test("the key judges what is marked, and what is copied from it is no first try", () => {
  for (const opening of ["reveal", "printKey"]) {
    const tab = press(fill(openTab(SHEET), [1, 2, 3], [3]), opening);
    const later = fill(openTab(SHEET, tab.storage), ALL);
    assert.equal(scores(later), "2 of 30, now 30 of 30. Key opened.");
  }
});

test("a key opened on a blank sheet costs nothing, is mentioned, and goes at the first mark", () => {
  for (const opening of ["reveal", "printKey"]) {
    for (const link of [SHEET, "#answers=hidden&to=31"]) {
      const tab = press(openTab(link), opening);
      fill(link === SHEET ? tab : tab.paste(SHEET), [1]);
      assert.equal(tab.screen().revealed, false);
      assert.equal(scores(fill(tab, ALL)), "30 of 30, now 30 of 30. Key opened while blank.");
    }
  }
});

test("a pupil who types over a name gets a row of their own, and the first is kept", () => {
  const tab = fill(openTab(SHEET), ALL, [9]);
  const ann = handIn(tab, "Ann", 1);
  const ben = handIn(fill(fill(tab, [9]), [2, 4], [2, 4]), "Ben", 2, true);
  assert.match(resultLine(ben), /First try 28 of 30 over another’s marks, now 28/);
  assert.deepEqual([classOn(tab), unlistedResults(tab.records)], [[ann], [ben]]);
  assert.deepEqual(classOn(tab.act({ type: "nextPupil", keepsResults: true })), [ann, ben]);
});

test("Next pupil knows of marks that are in no result", () => {
  const tab = fill(openTab(SHEET), [1, 2]);
  const count = () => sheetsNotHandedIn(tab.records).length;
  assert.equal(count(), 1);
  handIn(tab);
  assert.equal(count(), 0);
  fill(tab, [3]);
  assert.equal(count(), 1);
});

test("what 1b01231 saved opens whole, and its results read the same", () => {
  const { storage, sent } = JSON.parse(released("class-saved-by-1b01231"));
  const tab = openTab("#answers=hidden&to=40", new MemoryStorage(storage));
  assert.deepEqual([marks(tab), unlistedResults(tab.records)], [{ 13: "L" }, []]);
  for (const [sheet, message] of Object.entries(sent)) {
    const [before] = findResults(message).results;
    assert.ok(message.startsWith(`${resultLine(before)} http`), message);
    press(tab.paste(`#answers=hidden&${sheet}`), "unclear").reload();
    const again = handIn(tab, attempts(tab).current.name);
    assert.deepEqual(again, { ...before, handIns: 2 });
  }
  const kinds = Object.keys(tab.act({ type: "nextPupil", keepsResults: true }).storage);
  assert.deepEqual(
    new Set(kinds.map((key) => key.split("/")[2])),
    new Set(["results", "handovers"]),
  );
  assert.deepEqual(
    classOn(tab).map(({ name, handIns }) => [name, handIns]),
    [["Zoë", 2]],
  );
});

test("with storage full, Clear is all or nothing, and Next pupil still erases and keeps", () => {
  const { storage } = JSON.parse(released("class-saved-by-1b01231"));
  const outcomes = new Set();
  for (const items of [storage, {}]) {
    for (let spare = 0; spare < 800; spare += 40) {
      const tab = openTab(SHEET, new MemoryStorage(items));
      if (items !== storage) handIn(fill(tab, [1, 2, 3]));
      const before = attempts(tab).current;
      tab.storage.setFull(true, spare);
      const { current, previous } = attempts(press(tab, "clear").reload());
      assert.deepEqual(previous ?? current, before);
      outcomes.add(Object.keys(current.marks).length);
      tab.storage.setFull(true);
      tab.act({ type: "nextPupil", keepsResults: true }).reload();
      assert.deepEqual([marks(tab), attempts(tab).previous], [{}, undefined]);
      assert.equal(classOn(tab)[0].name, "Zoë");
    }
  }
  assert.deepEqual(outcomes, new Set([0, 3]));
});

test("marks that 13be60d checked are a first try", () => {
  const tab = openTab(SHEET, new MemoryStorage({ "divisor-game": released("saved-by-13be60d") }));
  assert.equal(scores(fill(tab, [3])), "2 of 30, now 3 of 30. Key not opened.");
  assert.deepEqual(marks(openTab(SHEET, press(tab, "nextPupil").storage)), {});
});

test("a saved mark beyond the sheet is ignored", () => {
  const storage = new MemoryStorage({ "divisor-game/2/worksheet/to=2": '{"2":"W","3":"L"}' });
  assert.match(scores(openTab("#answers=hidden&to=2", storage)), /^1 of 2, now 1 of 2/);
});

test("Clear never mixes two people's work, and the result tells of it", () => {
  const tab = fill(openTab("#answers=hidden&to=40"), [1]).paste(SHEET);
  handIn(press(fill(tab, ALL, [1, 2]), "reveal"), "Ann", 1);
  press(tab, "clear");
  assert.deepEqual([tab.screen().revealed, attempts(tab).current.name], [false, ""]);
  press(fill(tab, [1, 2]), "unclear", "clear", "clear");
  const later = press(openTab(SHEET, tab.storage), "unclear");
  assert.deepEqual(marks(later), { 1: "L", 2: "W" });
  assert.equal(scores(later), "2 of 30 after Clear, now 2 of 30. Key opened before Clear.");
  assert.deepEqual(marks(later.paste("#answers=hidden&to=40")), { 1: "L" });
});

test("Undo clear brings back the first try, and does not forget the key", () => {
  const tab = fill(press(fill(openTab(SHEET), ALL, [9]), "check"), [9]);
  assert.equal(scores(press(tab, "clear", "unclear")), "29 of 30, now 30 of 30. Key not opened.");
  press(tab, "clear", "reveal", "clear", "unclear");
  assert.equal(scores(tab), "29 of 30, now 30 of 30. Key opened.");
  const named = press(openTab(SHEET).act({ type: "name", name: "Ann" }), "clear", "unclear");
  assert.equal(attempts(named).current.name, "Ann");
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

test("the next pupil finds the lesson and the puzzles at their start, in this tab and a new one", () => {
  const storage = new MemoryStorage({
    "divisor-game/2/lesson/": '{"language":"Java"}',
    "divisor-game/2/puzzles/2": '{"moves":"1,1,1","solved":1}',
    "divisor-game/2/puzzles/9": '{"hints":1,"helped":1}',
  });
  const tab = openTab("#puzzle=9", storage).paste("#part=proof");
  press(tab.act({ type: "change", change: { revealed: true } }).paste(SHEET), "nextPupil");
  for (const next of [tab, openTab(SHEET, storage)]) {
    assert.deepEqual(next.screen("lesson"), openTab().screen("lesson"));
    assert.equal(next.screen("puzzles").id, "1");
  }
  assert.deepEqual(
    { ...storage },
    {
      "divisor-game/2/lesson/": '{"language":"Java"}',
      "divisor-game/2/puzzles/2": '{"solved":1}',
      "divisor-game/2/handovers/": '{"count":1}',
    },
  );
});

test("a name is tidied, and refused if it is invisible or too long", () => {
  assert.equal(tidyName(" Zoe\u0308\t\n\u202eM\u00a0"), "Zoë M");
  for (const name of ["", "\u200b\u3164"]) assert.match(nameProblem(name), /Type your name/);
  assert.equal(nameProblem("😀".repeat(60)), null);
  assert.match(nameProblem("a".repeat(61)), /at most 60/);
});

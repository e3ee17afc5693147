import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { reduceApp } from "../../www/app-state.ts";
import { Device } from "../../www/browser/device.ts";
import { mergeRecord } from "../../www/browser/merge.ts";
import { Records } from "../../www/browser/records.ts";
import { PUZZLE_RECORD } from "../../www/puzzles/progress.ts";
import { writeProgress } from "../../www/puzzles/progress-link.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { MemoryStorage, openTab, recordsOn, storageWith } from "../support/memory.js";
import { SEED } from "../support/random.js";
import { resultFor } from "../support/results.js";

const hint = { type: "hint" };
const add = (...names) => ({ type: "add", results: names.map((name) => resultFor(name)) });
const remove = (name) => ({ type: "remove", result: resultFor(name) });

/** The names in a tab's class list. */
function listNames({ state }) {
  const codes = Object.values(state.saved["divisor-game/2/results/to=30"] ?? {});
  return codes.map((code) => readResult(code).name).sort();
}

/** Counts the calls of a method of `storage`. */
const watched = (t, method) => t.mock.method(MemoryStorage.prototype, method).mock;

test("a visit changes nothing that it does not know, whatever is there", () => {
  for (const old of ['{"version":1,"notes":{"a":1}}', '{"version":1,"wor', "[]", "null"]) {
    const items = { "divisor-game": old, "divisor-game/2/notes/a": "1", "divisor-game/3/x": "{" };
    const tab = openTab("", new MemoryStorage(items));
    for (const screen of ["puzzles", "worksheet", "lesson", "play"]) tab.show(screen).reload();
    assert.deepEqual({ ...tab.storage }, items);
  }
});

test("a damaged record reads as empty, harms no other, and is saved over or erased", () => {
  const key = "divisor-game/2/puzzles/2";
  for (const damaged of ['{"moves":', '{"solved":"<b>"}', "null", "[]", ""]) {
    const items = { [key]: damaged, "divisor-game/2/puzzles/1": '{"solved":1}' };
    const tab = openTab("#puzzle=2", new MemoryStorage(items));
    assert.deepEqual(tab.records.all(PUZZLE_RECORD), { 1: { solved: 1 } });
    assert.equal(tab.act(hint).trouble, null);
    assert.deepEqual(JSON.parse(tab.storage[key]), { hints: 1, helped: 1 });
    const cleared = openTab("#puzzle=2", new MemoryStorage(items)).act({ type: "clear" });
    assert.deepEqual({ ...cleared.storage }, {});
  }
});

test("a field that this release does not know is kept", () => {
  const tab = openTab("#puzzle=1", storageWith("puzzles", { 1: { seconds: 0, solved: 1 } }));
  tab.act(hint).act({ type: "restart" });
  assert.deepEqual(recordsOn(tab.storage).get(PUZZLE_RECORD, "1"), { seconds: 0, solved: 1 });
});

test("while anything is unsaved the page knows, and it saves all of it once there is room", () => {
  const tab = openTab("#screen=results");
  tab.storage.setFull(true, 400);
  const names = Array.from({ length: 30 }, (_, at) => `Pupil ${at}`).sort();
  assert.equal(tab.act(add(...names)).trouble, "full");
  // The hint alone would fit, and must not pass for the whole.
  assert.equal(tab.paste("#puzzle=2").act(hint).show("results").trouble, "full");
  assert.equal(tab.dispatch({ type: "dismiss" }).trouble, "full");
  assert.deepEqual([listNames(tab), { ...tab.storage }], [names, {}]);
  tab.storage.setFull(false);
  assert.equal(tab.show("play").trouble, null);
  assert.deepEqual(
    [listNames(tab.reload()), tab.records.get(PUZZLE_RECORD, "2").hints],
    [names, 1],
  );
});

test("in full storage, a change to two records saves both, or neither", () => {
  const outcomes = new Set();
  const results = [resultFor("Zoë"), resultFor("Zoë", { last: 40 })];
  for (let spare = 0; spare < 400; spare += 20) {
    const tab = openTab("#screen=results");
    tab.storage.setFull(true, spare);
    const { trouble } = tab.act({ type: "add", results });
    const lists = Object.keys(tab.storage).filter((key) => key.includes("/results/"));
    outcomes.add([trouble, lists.length].join());
  }
  assert.deepEqual(outcomes, new Set(["full,0", ",2"]));
});

test("in full storage, what another tab erased stays erased, unless this tab has changed it", () => {
  const storage = storageWith("puzzles", { 1: { solved: 1 }, 2: { solved: 1 } });
  const tab = openTab("#puzzle=2", storage);
  storage.setFull(true);
  assert.equal(tab.act(hint).trouble, "full");
  const unsaved = tab.records.get(PUZZLE_RECORD, "2");
  assert.equal(openTab("#screen=puzzles", storage).act({ type: "clear" }).trouble, null);
  storage.setFull(false);
  assert.deepEqual(recordsOn(tab.refresh().storage).all(PUZZLE_RECORD), { 2: unsaved });
});

for (const [next, goOn] of Object.entries({
  "hears of it": (tab) => tab.refresh(),
  "acts without having heard": (tab) => tab.show("play"),
  "is reloaded without having heard": (tab) => tab.reload(),
})) {
  test(`another tab removes a result to make room, and the full tab ${next}`, () => {
    for (const others of [[], ["Bo"]]) {
      const tab = openTab("#screen=results").act(add("Ann", ...others));
      tab.storage.setFull(true);
      assert.equal(tab.act(add("Cy")).trouble, "full");
      openTab("#screen=results", tab.storage).act(remove("Ann"));
      assert.equal(goOn(tab).trouble, null);
      for (const each of [tab, openTab("", tab.storage)]) {
        assert.deepEqual(listNames(each), [...others, "Cy"]);
      }
    }
  });
}

test("the warning stays if another tab makes too little room", () => {
  const tab = openTab("#screen=results").act(add("Ann", "Bo"));
  tab.storage.setFull(true);
  tab.act(add("Cy", "Di"));
  openTab("#screen=results", tab.storage).act(remove("Ann"));
  assert.deepEqual([tab.refresh().trouble, listNames(tab)], ["full", ["Bo", "Cy", "Di"]]);
});

test("whatever three tabs add and remove, and whenever storage is full, the list ends up true", () => {
  const step = fc.record({
    type: fc.constantFrom("add", "add", "remove", "refresh", "fill", "makeRoom"),
    which: fc.nat(2),
    pick: fc.nat(200),
  });
  function follow(steps) {
    const storage = new MemoryStorage();
    const tabs = [0, 1, 2].map(() => openTab("#screen=results", storage));
    const wanted = new Set();
    for (const [at, { type, which, pick }] of steps.entries()) {
      const tab = tabs[which];
      const shown = listNames(tab);
      if (type === "add") {
        wanted.add(`Pupil ${at}`);
        tab.act(add(`Pupil ${at}`));
      } else if (type === "remove" && shown.length > 0) {
        wanted.delete(shown[pick % shown.length]);
        tab.act(remove(shown[pick % shown.length]));
      } else if (type === "refresh") tab.refresh();
      else storage.setFull(type === "fill", pick);
    }
    storage.setFull(false);
    for (const tab of tabs) assert.equal(tab.show("results").trouble, null);
    for (const tab of tabs) assert.deepEqual(listNames(tab.refresh()), [...wanted].sort());
  }
  const steps = fc.array(step, { maxLength: 30, size: "max" });
  fc.assert(fc.property(steps, follow), { seed: SEED, numRuns: 200 });
});

test("two tabs' changes to one sheet are joined mark by mark, and a changed sheet is kept whole", () => {
  const merge = (...versions) => mergeRecord("divisor-game/2/sheets/to=30/7", ...versions);
  const base = { name: "Cy", marks: { 1: "L", 2: "L", 3: "W" } };
  const mine = { name: "Cy", marks: { 1: "L", 2: "W", 4: "W", 6: "W" } };
  const theirs = { name: "Cyd", marks: { 2: "L", 3: "W", 5: "L", 6: "L" } };
  const marks = { 2: "W", 4: "W", 5: "L", 6: "W" };
  assert.deepEqual(merge(base, mine, theirs), { name: "Cyd", marks });
  assert.deepEqual(merge(base, mine, undefined), mine);
  assert.deepEqual(merge(base, undefined, theirs), theirs);
  assert.equal(merge(base, structuredClone(base), undefined), undefined);
});

test("a device that is told which keys changed reads only those, and finds the rest later", (t) => {
  const storage = storageWith("puzzles", { 1: { hints: 1 }, 2: { hints: 1 }, 3: { hints: 1 } });
  const [first, second, third] = Object.keys(storage);
  const device = new Device(() => storage);
  device.readChanges();
  Object.assign(storage, { [first]: '{"hints":2}', [second]: '{"hints":3}' }).removeItem(third);
  const reads = watched(t, "getItem");
  assert.deepEqual(device.readChanges([first, "another site's"]), { [first]: { hints: 2 } });
  assert.equal(reads.callCount(), 1);
  assert.deepEqual(device.readChanges(), { [second]: { hints: 3 }, [third]: undefined });
});

test("many edits copy the records once, and each record is written once", (t) => {
  const records = new Records();
  const copies = new Set();
  for (const id of ["1", "2", "3"]) {
    records.set(PUZZLE_RECORD, id, { solved: 1 });
    copies.add(records.saved);
  }
  assert.equal(copies.size, 1);

  const dateOf = (day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10);
  const year = Array.from({ length: 365 }, (_, day) => [dateOf(day), { solved: 1 }]);
  const tab = openTab(`#progress=${writeProgress(Object.fromEntries(year))}`);
  const writes = t.mock.method(MemoryStorage.prototype, "setItem", () => {}).mock;
  assert.deepEqual([tab.act({ type: "addOffered" }).trouble, writes.callCount()], [null, 365]);
});

test("refused storage is told, and play goes on", (t) => {
  for (const method of ["getItem", "setItem", "removeItem"]) {
    t.mock.method(MemoryStorage.prototype, method, () => {
      throw new DOMException("denied", "SecurityError");
    });
  }
  const tab = openTab().show("puzzles");
  assert.equal(tab.trouble, null);
  assert.deepEqual(
    [tab.act(hint).trouble, tab.records.get(PUZZLE_RECORD, "1").hints],
    ["refused", 1],
  );
});

test("a tab that has missed another's news takes it in before it saves", () => {
  const sleeper = openTab("#puzzle=2");
  openTab("#puzzle=2", sleeper.storage).act(hint);
  assert.equal(recordsOn(sleeper.act(hint).storage).get(PUZZLE_RECORD, "2").hints, 2);
});

test("the reducer touches no storage, and leaves the state that it was given alone", (t) => {
  const { state } = openTab("#puzzle=2");
  const before = structuredClone(state);
  const calls = ["getItem", "setItem"].map((method) => watched(t, method));
  const after = reduceApp(state, { type: "act", screen: "puzzles", action: hint });
  assert.deepEqual([state, ...calls.map((mock) => mock.callCount())], [before, 0, 0]);
  assert.equal(after.saved["divisor-game/2/puzzles/2"].hints, 1);
});

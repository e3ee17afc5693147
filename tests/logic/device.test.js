import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reduceApp } from "../../www/app-state.ts";
import { WORK } from "../../www/puzzles/progress.ts";
import { writeProgress } from "../../www/puzzles/progress-link.ts";
import { MemoryStorage, openTab, recordsOn, storageWith } from "../support/memory.js";

// `items` is storage as the pages of 13be60d and 1b01231 wrote it, and `shown` what 1b01231 reads there.
const RELEASED = JSON.parse(
  readFileSync(new URL("../support/released/storage-of-1b01231.json", import.meta.url), "utf8"),
);
const contents = (storage) => JSON.parse(JSON.stringify(recordsOn(storage).saved));
const hint = { type: "hint" };

/** Counts the calls of a method of `storage`. */
const watched = (t, method) => t.mock.method(MemoryStorage.prototype, method).mock;

for (const [name, { items, shown }] of Object.entries(RELEASED)) {
  test(`${name}: opens whole, and is converted once`, (t) => {
    const storage = new MemoryStorage(items);
    assert.deepEqual(contents(storage), shown);
    assert.equal(storage["divisor-game"], undefined);
    assert.doesNotMatch(JSON.stringify(storage), /v1/);
    const writes = watched(t, "setItem");
    assert.deepEqual([contents(storage), writes.callCount()], [shown, 0]);
  });

  test(`${name}: opens whole however little room there is, and can be erased`, () => {
    for (let spare = 0; spare < 700; spare += 25) {
      const storage = new MemoryStorage(items);
      storage.setFull(true, spare);
      assert.deepEqual([contents(storage), contents(storage)], [shown, shown]);
      openTab("#screen=puzzles", storage).act({ type: "clear" });
      const left = Object.entries(shown).filter(([key]) => !key.includes("puzzle"));
      assert.deepEqual(contents(storage), Object.fromEntries(left));
    }
  });
}

test("a visit changes nothing that it does not know, whatever is there", () => {
  for (const old of ['{"version":1,"notes":{"a":1}}', '{"version":1,"wor', "[]", "null"]) {
    const items = { "divisor-game": old, "divisor-game/2/notes/a": "1", "divisor-game/3/x": "{" };
    const tab = openTab("", new MemoryStorage(items));
    for (const screen of ["puzzles", "worksheet", "lesson", "play"]) tab.show(screen).reload();
    assert.deepEqual({ ...tab.storage }, items);
  }
});

test("one odd value in version 1 loses its own record only", () => {
  const puzzles = { 1: { solved: 1 }, 2: { solved: "yes" }, 3: [] };
  const storage = new MemoryStorage({ "divisor-game": JSON.stringify({ version: 1, puzzles }) });
  assert.deepEqual(recordsOn(storage).all(WORK), { 1: { solved: 1 } });
});

test("a damaged record reads as empty, harms no other, and is saved over or erased", () => {
  const key = "divisor-game/2/puzzles/2";
  for (const damaged of ['{"moves":', '{"solved":"<b>"}', "null", "[]", ""]) {
    const items = { [key]: damaged, "divisor-game/2/puzzles/1": '{"solved":1}' };
    const tab = openTab("#puzzle=2", new MemoryStorage(items));
    assert.deepEqual(tab.records.all(WORK), { 1: { solved: 1 } });
    assert.equal(tab.act(hint).trouble, null);
    assert.deepEqual(JSON.parse(tab.storage[key]), { hints: 1, helped: 1 });
    const cleared = openTab("#puzzle=2", new MemoryStorage(items)).act({ type: "clear" });
    assert.deepEqual({ ...cleared.storage }, {});
  }
});

test("a field that this release does not know is kept", () => {
  const tab = openTab("#puzzle=1", storageWith("puzzles", { 1: { seconds: 0, solved: 1 } }));
  tab.act(hint).act({ type: "restart" });
  assert.deepEqual(contents(tab.storage)["puzzles/1"], { seconds: 0, solved: 1 });
});

test("a failed write is told each time, holds in this tab, and is never tried again", () => {
  const tab = openTab("#puzzle=2");
  tab.storage.setFull(true);
  for (const hints of [1, 2]) {
    assert.equal(tab.act(hint).trouble, "full");
    assert.equal(tab.records.get(WORK, "2").hints, hints);
    assert.equal(tab.dispatch({ type: "dismiss" }).trouble, null);
  }
  tab.storage.setFull(false);
  tab.act({ type: "choose", id: "3" }).act(hint);
  assert.deepEqual(Object.keys(recordsOn(tab.storage).all(WORK)), ["3"]);
});

test("in full storage, what another tab erased stays erased", () => {
  const storage = storageWith("puzzles", { 1: { solved: 1 }, 2: { solved: 1 } });
  const tab = openTab("#puzzle=2", storage);
  storage.setFull(true);
  assert.equal(tab.act(hint).trouble, "full");
  assert.equal(openTab("#screen=puzzles", storage).act({ type: "clear" }).trouble, null);
  tab.act({ type: "choose", id: "3" });
  assert.deepEqual([tab.records.all(WORK), recordsOn(storage).all(WORK)], [{}, {}]);
});

test("a year of progress in full storage costs one try for each day", (t) => {
  const dateOf = (day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10);
  const year = Array.from({ length: 365 }, (_, day) => [dateOf(day), { solved: 1 }]);
  const tab = openTab(`#progress=${writeProgress(Object.fromEntries(year))}`);
  tab.storage.setFull(true);
  const writes = watched(t, "setItem");
  assert.deepEqual([tab.act({ type: "addOffered" }).trouble, writes.callCount()], ["full", 365]);
});

test("refused storage is told, and play goes on", (t) => {
  for (const method of ["getItem", "setItem", "removeItem"]) {
    t.mock.method(MemoryStorage.prototype, method, () => {
      throw new DOMException("denied", "SecurityError");
    });
  }
  const tab = openTab().show("puzzles");
  assert.equal(tab.trouble, null);
  assert.deepEqual([tab.act(hint).trouble, tab.records.get(WORK, "1").hints], ["refused", 1]);
});

test("a tab that has missed another's news takes it in before it saves", () => {
  const sleeper = openTab("#puzzle=2");
  openTab("#puzzle=2", sleeper.storage).act(hint);
  assert.equal(recordsOn(sleeper.act(hint).storage).get(WORK, "2").hints, 2);
});

test("the reducer touches no storage, and leaves the state that it was given alone", (t) => {
  const { state } = openTab("#puzzle=2");
  const before = structuredClone(state);
  const calls = ["getItem", "setItem"].map((method) => watched(t, method));
  const after = reduceApp(state, { type: "act", screen: "puzzles", action: hint });
  assert.deepEqual([state, ...calls.map((mock) => mock.callCount())], [before, 0, 0]);
  assert.equal(after.saved["puzzles/2"].hints, 1);
});

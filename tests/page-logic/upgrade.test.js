// Each file in support/released/ holds data as a released page wrote it, and what that page read there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PUZZLE_RECORD } from "../../www/puzzles/progress.ts";
import { findResults } from "../../www/results/find-results.ts";
import { CLASS_LISTS } from "../../www/worksheet/class-list.ts";
import { describeResult } from "../../www/worksheet/result.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { groupSheets } from "../../www/worksheet/saved-sheets.ts";
import { MemoryStorage, openTab, recordsOn } from "../support/memory.js";
import { fill, goOn, openSheet, press, resultsOn, rowsOn, sheetsOn } from "../support/pupils.js";

const readReleased = (name) =>
  JSON.parse(readFileSync(new URL(`../support/released/${name}.json`, import.meta.url), "utf8"));
const STORAGE_OF_1B01231 = readReleased("storage-of-1b01231");
const CLASS_OF_1B01231 = readReleased("class-saved-by-1b01231");
const CLASSES_OF_B99C6EC = readReleased("classes-saved-by-b99c6ec");

const CLASS_OF_7626C9F = readReleased("class-saved-by-7626c9f");

const listSaved = (storage) => JSON.parse(JSON.stringify(recordsOn(storage).saved));
const listResults = (records) =>
  Object.values(records.all(CLASS_LISTS)).flatMap(Object.values).map(readResult);

/** A released page's words for a result, without the labels that are gone. */
const reword = (message) =>
  message
    .replace(/ https:.*/, "")
    .replace(/ after Clear| over another’s marks| Key (not opened|opened while blank)\./g, "")
    .replace(/Key opened( before Clear)?/, "Saw the key");

function listSheets(records) {
  const letters = (marks) => Object.entries(marks).map(([n, [letter]]) => n + letter);
  return Object.entries(groupSheets(records)).flatMap(([worksheet, sheets]) =>
    sheets.map(({ name, marks, first }) =>
      [worksheet, name, letters(marks).join(" "), letters(first).join(" ")].join(" | "),
    ),
  );
}

for (const [name, { items, shown }] of Object.entries(STORAGE_OF_1B01231)) {
  test(`13be60d and 1b01231, ${name}: every record opens whole`, () => {
    const saved = listSaved(new MemoryStorage(items));
    for (const [key, record] of Object.entries(shown)) {
      const [kind, worksheet] = key.split("/");
      const findMarks = () => sheetsOn(openTab("", new MemoryStorage(items)), worksheet)[0].marks;
      const found = kind === "worksheet" ? findMarks() : saved[`divisor-game/2/${key}`];
      assert.deepEqual(found, record, key);
    }
  });
}

const withoutCount = ({ handIns: _, ...result }) => result;

for (const [name, { items, sheets, messages }] of Object.entries(CLASSES_OF_B99C6EC)) {
  test(`b99c6ec, ${name}: every sheet and result opens whole, and no row is invented`, () => {
    const tab = openTab("#screen=results", new MemoryStorage(items));
    const sent = findResults(messages.join("\n")).results;
    assert.deepEqual(sent.map(describeResult), messages.map(reword));
    // Al's work was left only in his result's code.
    const als = name.includes("typed over") ? ["to=6 | Al | 1L 2W 3L | 1L 2W 3L"] : [];
    assert.deepEqual(listSheets(tab.records).sort(), [...als, ...sheets].sort());
    const listedThen = Object.entries(items).filter(([key]) => key.includes("/results/"));
    const names = findResults(JSON.stringify(listedThen)).results.map((result) => result.name);
    const isListed = (result) => names.includes(result.name);
    assert.deepEqual(new Set(listResults(tab.records)), new Set(sent.filter(isListed)));
    for (const result of sent.filter((result) => !isListed(result))) {
      const again = listResults(tab.act({ type: "handIn", result }).records);
      const found = again.find(({ id }) => id === result.id);
      if (name.includes("marked again")) assert.equal(found.marks[4], "W checked");
      else assert.deepEqual(withoutCount(found), withoutCount(result));
    }
  });
}

test("a pupil of 1b01231 goes on with their sheet, and keeps their one row", () => {
  const { storage, sent } = CLASS_OF_1B01231;
  for (const [worksheet, message] of Object.entries(sent)) {
    const tab = openTab(`#answers=hidden&${worksheet}`, new MemoryStorage(storage));
    const [before] = findResults(message).results;
    assert.equal(describeResult(before), reword(message));
    assert.deepEqual(resultsOn(tab, worksheet), [before]);
    press(goOn(tab, before), "handIn");
    assert.deepEqual(resultsOn(tab, worksheet), [{ ...before, handIns: 2 }], worksheet);
  }
});

/** A tab on the storage of an earlier release, after `change` has edited one of its records. */
function openChanged(items, key, change) {
  const record = JSON.parse(items[`divisor-game/2/${key}`]);
  change(record);
  const changed = { ...items, [`divisor-game/2/${key}`]: JSON.stringify(record) };
  return openTab("#answers=hidden&to=30", new MemoryStorage(changed));
}

test("1b01231: neither mended marks nor a name typed over them make a result", () => {
  const { "divisor-game/2/results/to=30": _, ...unlisted } = CLASS_OF_1B01231.storage;
  const changes = [
    ["worksheet/to=30", (marks) => Object.assign(marks, { 4: "W checked" })],
    ["worksheet-log/to=30", (log) => Object.assign(log, { name: "Ben" })],
  ];
  for (const [key, change] of changes) {
    const tab = openChanged(unlisted, key, change);
    assert.deepEqual([rowsOn(tab), sheetsOn(tab).length], [[], 1]);
    const listed = openChanged(CLASS_OF_1B01231.storage, key, change);
    assert.deepEqual(rowsOn(listed), ["Zoë: 2 of 30, now 3 of 30."]);
  }
});

test("b99c6ec: a key that was shown after Hand in is not held against the pupil", () => {
  const { items } = CLASSES_OF_B99C6EC["handed in, and never passed on"];
  const reveal = ({ current }) => Object.assign(current, { key: "opened" });
  const tab = openChanged(items, "attempts/to=6", reveal).paste("#answers=hidden&to=6");
  press(goOn(tab, sheetsOn(tab, "to=6")[0]), "handIn");
  assert.deepEqual(rowsOn(tab, "to=6"), ["Zoë: 5 of 6, now 5 of 6."]);
});

test("7626c9f: a tablet's sheets open as they are, from the cover, and keep their rows", () => {
  const { items, messages } = CLASS_OF_7626C9F;
  const tab = openTab("#answers=hidden&to=6", new MemoryStorage(items));
  assert.deepEqual([{ ...tab.storage }, openSheet(tab)], [items, undefined]);
  const sent = findResults(messages.join("\n")).results;
  assert.deepEqual(
    sent.map(describeResult),
    messages.map((text) => text.replace(/ https:.*/, "")),
  );
  assert.deepEqual(new Set(resultsOn(tab, "to=6")), new Set(sent));

  const sheets = sheetsOn(tab, "to=6");
  assert.deepEqual(sheets.map(({ name }) => name).sort(), ["", "Ann", "Cy", "李"]);
  const nameless = sheets.find(({ name }) => !name);
  assert.equal(openSheet(goOn(tab, nameless)), undefined);
  for (const sheet of sheets) {
    goOn(tab, sheet, sheet === nameless ? "Dee" : undefined);
    assert.deepEqual(openSheet(tab), { ...sheet, name: sheet.name || "Dee" });
    press(fill(tab, [1, 2, 3, 4, 5, 6]), "handIn");
  }
  assert.deepEqual(rowsOn(tab, "to=6"), [
    "Ann: 5 of 6, now 6 of 6.",
    "Cy: 4 of 6, now 6 of 6.",
    "Dee: 5 of 6, now 6 of 6.",
    "李: 2 of 6, now 6 of 6. Saw the key.",
  ]);
});

test("marks that 13be60d checked are a first try", () => {
  const whole = JSON.stringify(readReleased("saved-by-13be60d"));
  const tab = openTab("#answers=hidden&to=30", new MemoryStorage({ "divisor-game": whole }));
  fill(goOn(tab, sheetsOn(tab)[0], "Zoë"), [3]);
  assert.deepEqual(rowsOn(press(tab, "handIn")), ["Zoë: 2 of 30, now 3 of 30."]);
  assert.equal(tab.show("puzzles").hash(), "#puzzle=26");
});

const EVERY_STORAGE = [
  ...Object.values({ ...STORAGE_OF_1B01231, ...CLASSES_OF_B99C6EC }).map(({ items }) => items),
  CLASS_OF_1B01231.storage,
];

test("data is converted once, and nothing of an old format stays", (t) => {
  const writes = t.mock.method(MemoryStorage.prototype, "setItem").mock;
  for (const items of EVERY_STORAGE) {
    const storage = new MemoryStorage(items);
    const converted = listSaved(storage);
    const kinds = Object.keys(storage).map((key) => key.split("/")[2]);
    for (const kind of kinds)
      assert.match(kind, /^(puzzles|last-puzzle|lesson|sheets|results|last-list)$/);
    assert.doesNotMatch(JSON.stringify(converted), /"v1"/);
    writes.resetCalls();
    assert.deepEqual([listSaved(storage), writes.callCount()], [converted, 0]);
  }
});

test("with too little room for the conversion, storage stays as it was and all of it opens", () => {
  const outcomes = new Set();
  for (const items of EVERY_STORAGE) {
    const converted = listSaved(new MemoryStorage(items));
    for (let spare = 0; spare < 700; spare += 50) {
      const storage = new MemoryStorage(items);
      storage.setFull(true, spare);
      const { trouble } = openTab("", storage);
      if (trouble) assert.deepEqual({ ...storage }, items);
      assert.deepEqual(listSaved(storage), converted);
      outcomes.add(trouble);
    }
  }
  assert.deepEqual(outcomes, new Set(["full", null]));
});

test("one odd value in old data loses nothing else", () => {
  const puzzles = { 1: { solved: 1 }, 2: { solved: "yes" }, 3: [] };
  const storage = new MemoryStorage({
    "divisor-game": JSON.stringify({ version: 1, puzzles }),
    "divisor-game/2/worksheet/to=2": '{"2":"W","3":"L"}',
  });
  const records = recordsOn(storage);
  assert.deepEqual(records.all(PUZZLE_RECORD), { 1: { solved: 1 } });
  assert.deepEqual(listSheets(records), ["to=2 |  | 2W | "]);
});

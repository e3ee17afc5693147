import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Device } from "../../www/browser/device.ts";
import { LESSON } from "../../www/lesson/state.ts";
import { WORK } from "../../www/puzzles/progress.ts";
import { MARKS } from "../../www/worksheet/marks.ts";
import { deviceOn, MemoryStorage, openTab } from "../support/memory.js";

// That release's page wrote it. Data like this is on people's devices, and must always open whole.
const RELEASED = readFileSync(
  new URL("../support/released/saved-by-13be60d.json", import.meta.url),
  "utf8",
);
const { version: _, ...HELD } = JSON.parse(RELEASED);
const released = () => new MemoryStorage({ "divisor-game": RELEASED });

function contents(storage) {
  const device = deviceOn(storage);
  return { puzzles: device.all(WORK), worksheet: device.all(MARKS), lesson: device.get(LESSON) };
}

function mark(device, n, letter) {
  device.set(MARKS, "to=30", { ...records.get(MARKS, "to=30"), [n]: letter });
}

/** The old release saves by writing its one object back. */
function saveInOldTab(storage, change) {
  const data = JSON.parse(storage["divisor-game"]);
  change(data);
  storage.setItem("divisor-game", JSON.stringify(data));
}

test("a visit changes nothing on the device, whatever is there", () => {
  for (const old of [
    RELEASED,
    '{"version":1,"notes":{"a":1}}',
    '{"version":1,"wor',
    "[]",
    "null",
  ]) {
    const items = { "divisor-game": old, "divisor-game/2/notes/a": "1", "divisor-game/3/x": "{" };
    const tab = openTab("", new MemoryStorage(items));
    for (const screen of ["puzzles", "worksheet", "lesson", "play"]) tab.show(screen).reload();
    assert.deepEqual({ ...tab.storage }, items);
  }
});

test("version 1 opens whole, and a record moves to its own key when it changes", () => {
  const storage = released();
  assert.deepEqual(contents(storage), HELD);
  mark(deviceOn(storage), 4, "W");
  assert.deepEqual(Object.keys(storage), ["divisor-game", "divisor-game/2/worksheet/to=30"]);
  assert.equal(storage["divisor-game"], RELEASED);
  const sheets = { ...HELD.worksheet, "to=30": { ...HELD.worksheet["to=30"], 4: "W" } };
  assert.deepEqual(contents(storage), { ...HELD, worksheet: sheets });
});

test("wherever saving is interrupted, each record is as it was or as it became", () => {
  const steps = [
    (device) => mark(device, 4, "W"),
    (device) => device.set(WORK, "15", { solved: 1 }),
    (device) => device.set(MARKS, "min=2&misere=1&to=40", {}),
  ];
  const afterSteps = (count, writes = Infinity) => {
    const storage = released();
    storage.interruptAfter(writes);
    for (const step of steps.slice(0, count)) step(deviceOn(storage));
    return contents(storage);
  };
  for (const count of [0, 1, 2, 3]) assert.deepEqual(afterSteps(3, count), afterSteps(count));
});

test("in full storage version 1 opens and can be erased, and new work waits for room", () => {
  const storage = released();
  storage.setFull(true);
  const device = deviceOn(storage);
  mark(device, 4, "W");
  assert.deepEqual([device.trouble, device.get(MARKS, "to=30")[4]], ["full", "W"]);
  assert.deepEqual(contents(storage), HELD);
  device.erase(WORK);
  assert.deepEqual(contents(storage).puzzles, {});
  storage.setFull(false);
  device.set(LESSON, "", { part: "memo" });
  assert.deepEqual([device.trouble, contents(storage).worksheet["to=30"][4]], [null, "W"]);
});

test("a tab of the old release can go on saving, and undoes nothing", () => {
  const storage = released();
  const device = deviceOn(storage);
  mark(device, 4, "W");
  mark(device, 13, "W");
  device.erase(WORK);
  saveInOldTab(storage, ({ worksheet, puzzles }) => {
    worksheet["to=30"][5] = "L";
    delete worksheet["to=30"][3];
    puzzles[2] = { solved: 1 };
  });
  const marks = { 2: "W checked", 4: "W", 5: "L", 13: "W" };
  assert.deepEqual(device.get(MARKS, "to=30"), marks);
  assert.deepEqual(device.all(WORK), { 2: { solved: 1 } });
  mark(device, 5, "W");
  assert.deepEqual(contents(storage).worksheet["to=30"], { ...marks, 5: "W" });
});

test("one odd value in version 1 loses its own record only", () => {
  const storage = released();
  saveInOldTab(storage, (data) => {
    data.lesson.language = "Rust";
    data.puzzles[15].solved = "yes";
  });
  const { 15: _, ...puzzles } = HELD.puzzles;
  assert.deepEqual(contents(storage), { ...HELD, puzzles, lesson: undefined });
});

test("a damaged record is left as it is, and harms no other, until it is replaced", () => {
  const key = "divisor-game/2/worksheet/to=30";
  for (const damaged of ['{"2":', '{"2":"<b>"}', '{"2":["W"]}', "null", "[]", ""]) {
    const storage = new MemoryStorage({ [key]: damaged });
    const device = deviceOn(storage);
    mark(device, 4, "W");
    device.set(WORK, "1", { solved: 1 });
    assert.deepEqual([device.trouble, storage[key]], ["damaged", damaged]);
    assert.deepEqual(device.get(MARKS, "to=30"), { 4: "W" });
    device.replaceDamaged();
    assert.equal(device.trouble, null);
    assert.deepEqual(contents(storage), {
      puzzles: { 1: { solved: 1 } },
      worksheet: { "to=30": { 4: "W" } },
      lesson: undefined,
    });
  }
});

test("a field that this release does not know is kept", () => {
  const key = "divisor-game/2/puzzles/1";
  const tab = openTab("#puzzle=1", new MemoryStorage({ [key]: '{"seconds":0,"solved":1}' }));
  tab.act({ type: "hint" }).act({ type: "restart" });
  assert.deepEqual(JSON.parse(tab.storage[key]), { seconds: 0, solved: 1 });
});

test("refused storage is reported, and the tab keeps the work", () => {
  const device = new Device(() => {
    throw new DOMException("denied", "SecurityError");
  });
  assert.deepEqual([device.all(MARKS), device.trouble], [{}, null]);
  mark(device, 2, "W");
  assert.deepEqual([device.all(MARKS), device.trouble], [{ "to=30": { 2: "W" } }, "refused"]);
});

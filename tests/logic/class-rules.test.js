// Seeded sequences of what pupils and a teacher do on one tablet, against the rules in docs/class.md.
// The model keeps only what happened on each sheet, and works a result out from that.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { CLASS_LISTS } from "../../www/worksheet/class-list.ts";
import { LEAST_ID } from "../../www/worksheet/result.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { attemptsOn } from "../../www/worksheet/saved.ts";
import { sheetOf } from "../../www/worksheet/state.ts";
import { openTab } from "../support/memory.js";
import { SEED } from "../support/random.js";

const SHEETS = ["to=4", "to=5", "misere=1&to=4"];
const rulesOf = (sheet) => sheet.replace(/to=\d/, "");
const isEmpty = (cells) => Object.keys(cells).length === 0;

/** What an attempt's events come to. */
function replay(events) {
  const state = { marks: {}, first: {}, sawKey: false };
  for (const { type, n, mark } of events) {
    if (type === "mark" && mark) state.marks[n] = `${mark} checked`;
    else if (type === "mark") delete state.marks[n];
    else if (type === "inherit") state.first = { ...state.marks };
    else if (!state.sawKey) {
      state.first = { ...state.marks, ...state.first };
      state.sawKey = type === "key" && !isEmpty(state.first);
    }
  }
  return state;
}

const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const marking = action("mark", {
  n: fc.integer({ min: 1, max: 3 }),
  mark: fc.constantFrom("W", "L", null),
});
const handingIn = action("handIn", { isAnotherPupil: fc.boolean() });
const steps = fc.array(
  fc.oneof(
    { arbitrary: marking, weight: 6 },
    { arbitrary: handingIn, weight: 3 },
    ...["check", "clear", "clear", "unclear", "printKey", "reload"].map((type) => action(type)),
    action("reveal", { on: fc.constant(true) }),
    action("open", { sheet: fc.constantFrom(...SHEETS) }),
    action("nextPupil", { keepsResults: fc.constant(true) }),
  ),
  { maxLength: 40, size: "max" },
);

function follow(sequence) {
  let sheet = SHEETS[0];
  const tab = openTab(`#answers=hidden&${sheet}`);
  const clean = () => ({
    keys: new Set(),
    ...Object.fromEntries(SHEETS.map((name) => [name, { now: [], cleared: [], before: [] }])),
  });
  let device = clean();
  /** Each pupil's latest result. */
  const rows = new Map();

  for (const [at, step] of [...sequence, { type: "nextPupil", keepsResults: true }].entries()) {
    const work = device[sheet];
    if (step.type === "open") tab.paste(`#answers=hidden&${step.sheet}`);
    else if (step.type === "reload") tab.reload();
    else if (step.type !== "handIn") tab.act(step);
    else tab.act({ type: "name", name: `Pupil ${at}` }).act({ ...step, id: LEAST_ID + at });
    const saved = attemptsOn(sheetOf(tab.screen()), tab.records);

    if (step.type === "open") sheet = step.sheet;
    if (step.type === "nextPupil") device = clean();
    if (step.type === "check") work.now.push(step);
    if (step.type === "mark" && (step.mark || replay(work.now).marks[step.n])) {
      work.now.push(step);
      work.canUndo = false;
    }
    if (step.type === "reveal" || step.type === "printKey") {
      device.keys.add(rulesOf(sheet));
      for (const name of SHEETS.filter((other) => rulesOf(other) === rulesOf(sheet))) {
        const { now, cleared, canUndo } = device[name];
        for (const events of canUndo ? [now, cleared.at(-1)] : [now]) events.push({ type: "key" });
      }
    }
    if (step.type === "clear" && !work.canUndo) {
      const before = [...work.before, replay(work.now)];
      work.cleared.push(work.now);
      Object.assign(work, { now: [], canUndo: true, before });
    }
    if (step.type === "unclear" && work.canUndo) {
      Object.assign(work, { now: work.cleared.pop(), canUndo: false });
      work.before = work.before.slice(0, -1);
    }
    if (step.type === "handIn") {
      const inherits = step.isAnotherPupil && work.now.some(({ type }) => type === "handIn");
      work.now.push(step, ...(inherits ? [{ type: "inherit" }] : []));
      if (step.isAnotherPupil || !work.id) Object.assign(work, { id: LEAST_ID + at, count: 0 });
      work.canUndo = false;
      const { marks, first, sawKey } = replay(work.now);
      const result = readResult(saved.handedIn);
      assert.deepEqual(
        [result.id, result.handIns, result.name, result.marks, result.first],
        [work.id, ++work.count, `Pupil ${at}`, marks, first],
      );
      assert.equal(result.key === "opened", sawKey);
      assert.equal(result.key !== "unopened", device.keys.has(rulesOf(sheet)));
      const hadFirstTry = work.before.some((attempt) => !isEmpty(attempt.first));
      if (inherits) assert.equal(result.start, "inherited");
      else if (hadFirstTry) assert.notEqual(result.start, "fresh");
      rows.set(work.id, result);
    }

    const letters = (marks) => Object.entries(marks).map(([n, [letter]]) => n + letter);
    assert.deepEqual(letters(saved.current.marks), letters(replay(device[sheet].now).marks));
    assert.equal(Boolean(saved.previous), Boolean(device[sheet].canUndo));
  }

  const kept = Object.values(tab.reload().records.all(CLASS_LISTS)).flatMap(Object.values);
  assert.deepEqual(new Map(kept.map(readResult).map((result) => [result.id, result])), rows);
}

test("every result follows the rules, and every pupil ends with one row", () => {
  fc.assert(fc.property(steps, follow), { seed: SEED, numRuns: 200 });
});

// Two classes do two worksheets in two tabs of one tablet. Pupils walk away at any moment, and the
// teacher shows the key at any moment. The model gives each pupil paper that nobody else can touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { getWorksheet } from "../../www/worksheet/state.ts";
import { getWorksheetKey } from "../../www/worksheet/worksheet.ts";
import { MemoryStorage, openTab } from "../support/memory.js";
import { goOn, openSheet, press, resultsOn, sheetsOn, startAs } from "../support/pupils.js";
import { SEED } from "../support/random.js";

const WORKSHEETS = ["to=4", "misere=1&to=4"].flatMap((rules) =>
  ["6a", "6b"].map((className) => `${rules}&class=${className}`),
);
const getShownKey = (tab) => getWorksheetKey(getWorksheet(tab.screen()));
const linkTo = (worksheet) => `#answers=hidden&${worksheet}`;

/** What a pupil's own acts make of a blank sheet. */
function replay(name, acts) {
  const sheet = { name, marks: {}, first: {}, sawKey: false };
  for (const { type, n, mark } of acts) {
    if (type === "clear") sheet.marks = {};
    else if (type === "mark" && mark) sheet.marks[n] = mark;
    else if (type === "mark") delete sheet.marks[n];
    else sheet.first = { ...sheet.marks, ...sheet.first };
  }
  return sheet;
}

/** A sheet or a result from the device, in the model's terms. */
function simplify({ name, marks, first, sawKey }) {
  const letters = (cells) => Object.fromEntries(Object.entries(cells).map(([n, [c]]) => [n, c]));
  return { name, marks: letters(marks), first: letters(first), sawKey };
}

const step = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), tab: fc.nat(1), ...fields });
const worksheet = fc.constantFrom(...WORKSHEETS);
const name = fc.constantFrom("Hugo", "Zoë", "李");
const [n, mark] = [fc.integer({ min: 1, max: 3 }), fc.constantFrom("W", "L", null)];
const steps = fc.array(
  fc.oneof(
    { arbitrary: step("mark", { n, mark }), weight: 10 },
    { arbitrary: step("arrive", { worksheet, name, isNewTab: fc.boolean() }), weight: 4 },
    { arbitrary: step("check"), weight: 2 },
    { arbitrary: step("handIn"), weight: 2 },
    { arbitrary: step("showKey", { worksheet: fc.option(worksheet, { freq: 2 }) }), weight: 2 },
    ...["clear", "reload", "visitPlay"].map((type) => step(type)),
  ),
  { maxLength: 60, size: "max" },
);

/** The pupil sees the cover, and then opens the sheet that has their name, or starts one. */
function giveName(tab, { worksheet, name }) {
  assert.equal(openSheet(tab), undefined);
  const own = sheetsOn(tab, worksheet).find((sheet) => sheet.name === name);
  return own ? goOn(tab, own) : startAs(tab, name);
}

function follow(sequence, seen) {
  const storage = new MemoryStorage();
  /** `paper` belongs to the pupil at that tab. Walking away is simply taking no more steps. */
  const seats = [0, 1].map(() => ({ tab: openTab(linkTo(WORKSHEETS[0]), storage), paper: null }));
  const papers = new Map();

  for (const { tab: at, ...act } of sequence) {
    const seat = seats[at];
    seat.tab.refresh();
    if (act.type === "arrive") {
      const link = linkTo(act.worksheet);
      // A pupil who finds their own cover on the screen may use it, even with the key on it.
      if (act.isNewTab) seat.tab = openTab(link, storage);
      else if (seat.paper || getShownKey(seat.tab) !== act.worksheet) seat.tab.paste(link);
      giveName(seat.tab, act);
      const owner = `${act.worksheet} ${act.name}`;
      seat.paper = papers.get(owner) ?? { worksheet: act.worksheet, name: act.name, acts: [] };
      papers.set(owner, seat.paper);
    } else if (act.type === "showKey") {
      // The teacher tries on whatever is on the screen, and then on a cover.
      assert.equal(press(seat.tab, "reveal").screen().revealed, !seat.paper);
      if (act.worksheet) seat.tab.paste(linkTo(act.worksheet));
      assert.ok(press(seat.tab, "showCover", "reveal").screen().revealed);
      seat.paper = null;
    } else if (act.type === "visitPlay") {
      seat.tab.show("play").go(-1);
      seat.paper = null;
    } else if (act.type === "reload") seat.tab.reload();
    else {
      seat.tab.act(act);
      seat.paper?.acts.push(act);
      if (act.type === "handIn" && seat.paper) {
        seat.paper.result = replay(seat.paper.name, seat.paper.acts);
        if (Object.keys(seat.paper.result.first).length > 0) seen.add(seat.paper.worksheet);
        seat.paper = null;
      }
    }
    assert.equal(openSheet(seat.tab)?.name, seat.paper?.name);
    assert.ok(!(seat.paper && seat.tab.screen().revealed));
    assertEachHasOwnWork(openTab("", storage), [...papers.values()]);
  }
}

function assertEachHasOwnWork(visit, papers) {
  for (const worksheet of WORKSHEETS) {
    const own = papers.filter((paper) => paper.worksheet === worksheet);
    assert.deepEqual(
      new Set(sheetsOn(visit, worksheet).map(simplify)),
      new Set(own.map(({ name, acts }) => replay(name, acts))),
    );
    assert.deepEqual(
      new Set(resultsOn(visit, worksheet).map(simplify)),
      new Set(own.flatMap(({ result }) => result ?? [])),
    );
  }
}

test("a pupil who comes by the link and gives their name has a first try of their own marks", () => {
  const seen = new Set();
  const property = fc.property(steps, (sequence) => follow(sequence, seen));
  fc.assert(property, { seed: SEED, numRuns: 200 });
  assert.deepEqual(seen, new Set(WORKSHEETS));
});

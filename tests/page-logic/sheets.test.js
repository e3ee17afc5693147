// A tablet that pupils share, case by case. class-rules.test.js tries their acts in any order.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { writeFields } from "../../www/game/fields.ts";
import { areAlike, findNameProblem, parseClassName, tidyName } from "../../www/worksheet/names.ts";
import { writePupilsLink } from "../../www/worksheet/state.ts";
import { openTab } from "../support/memory.js";
import {
  fill,
  goOn,
  openSheet,
  press,
  resultsOn,
  rowsOn,
  sheetsOn,
  startAs,
} from "../support/pupils.js";
import { SEED } from "../support/random.js";

const LINK = "#n=12&answers=hidden&to=30";
const ALL = Array.from({ length: 30 }, (_, at) => at + 1);
const arriveAs = (name, link = LINK) => startAs(openTab(link), name);
const handIn = (tab, name, numbers, wrong) =>
  press(fill(startAs(tab, name), numbers, wrong), "handIn");

test("the first try counts each answer as it was before it was checked", () => {
  const tab = fill(arriveAs("Zoë"), ALL, [4, 9, 15, 21]);
  press(fill(tab, [4]), "check").act({ type: "mark", n: 9, mark: null });
  press(fill(tab.reload(), [9, 15, 21]), "check", "handIn");
  assert.deepEqual(rowsOn(tab), ["Zoë: 27 of 30, now 30 of 30."]);
  press(fill(goOn(tab, sheetsOn(tab)[0]), [2], [2]), "handIn");
  assert.deepEqual(rowsOn(tab), ["Zoë: 27 of 30, now 29 of 30."]);
});

test("nothing on the cover marks or saves, and no sheet starts without a name", () => {
  const tab = press(fill(openTab(LINK), ALL), "check", "clear", "handIn", "reveal");
  assert.deepEqual([openSheet(startAs(tab, " \u200b")), { ...tab.storage }], [undefined, {}]);
});

test("a reload keeps a sheet open, and every other way in leads to the cover", () => {
  assert.equal(openSheet(arriveAs("Carl").reload()).name, "Carl");
  const ways = [
    (tab) => tab.paste(LINK),
    (tab) => tab.show("play").show("worksheet"),
    (tab) => tab.show("play").reload().show("worksheet"),
    (tab) => tab.show("play").go(-1),
    (tab) => tab.show("play").go(-1, true),
    (tab) => openTab(LINK, tab.storage),
    (tab) => press(tab, "showCover"),
    (tab) => press(tab, "handIn").reload(),
  ];
  for (const way of ways) {
    const tab = way(fill(arriveAs("Carl"), [1]));
    assert.deepEqual([tab.state.shown, openSheet(tab)], ["worksheet", undefined], String(way));
    assert.equal(sheetsOn(tab).length, 1);
  }
});

test("the key shows on the cover only, and costs nobody", () => {
  const tab = press(fill(arriveAs("Carl"), [1]), "reveal");
  assert.equal(tab.screen().revealed, false);
  assert.equal(press(tab, "showCover", "reveal").screen().revealed, true);
  assert.equal(goOn(tab, sheetsOn(tab)[0]).screen().revealed, false);
  assert.deepEqual(rowsOn(press(fill(tab, ALL), "handIn")), ["Carl: 30 of 30, now 30 of 30."]);
});

test("namesakes get numbers, and a corrected name keeps its one row", () => {
  const tab = handIn(handIn(handIn(openTab(LINK), "Sam", [1]), "sam ", [1, 2]), "Zeo", []);
  goOn(tab, sheetsOn(tab)[2]).act({ type: "rename", name: "Zoë" });
  assert.deepEqual(rowsOn(tab), [
    "Sam: 1 of 30, now 1 of 30.",
    "sam (2): 2 of 30, now 2 of 30.",
    "Zoë: 0 of 30, now 0 of 30.",
  ]);
  const longest = "😀".repeat(60);
  const names = resultsOn(handIn(handIn(openTab(LINK), longest, []), longest, [])).map(
    ({ name }) => name,
  );
  assert.deepEqual(names.sort(), [`${"😀".repeat(56)} (2)`, longest]);
});

test("a pupil who types their name a little differently is offered their sheet", () => {
  for (const typed of ["zoe", " ZOË ", "Zoë (2)"]) assert.ok(areAlike("Zoë", typed), typed);
  for (const [a, b] of [
    ["Zoë", "Zoey"],
    ["李", "王"],
  ])
    assert.ok(!areAlike(a, b));
});

test("Clear leaves the name and the first try", () => {
  const tab = press(fill(arriveAs("Ann"), ALL, [9]), "check");
  assert.deepEqual(openSheet(press(tab, "clear")).marks, {});
  assert.deepEqual(rowsOn(press(fill(tab, ALL), "handIn")), ["Ann: 29 of 30, now 30 of 30."]);
});

test("the teacher can hand in a forgotten sheet, and Remove and Erase take sheets too", () => {
  const tab = handIn(openTab(`${LINK}&class=6B`), "Cy", [1]).paste(LINK);
  fill(startAs(handIn(tab, "Ann", [1]), "Ben"), [1, 2]);
  const teacher = openTab("#screen=results", tab.storage);
  const [ann] = resultsOn(teacher);
  teacher.act({ type: "handIn", result: { ...ann, ...openSheet(tab) } });
  teacher.act({ type: "remove", result: ann });
  assert.deepEqual(
    [rowsOn(teacher), sheetsOn(teacher).length],
    [["Ben: 2 of 30, now 2 of 30."], 1],
  );
  teacher.act({ type: "erase", worksheet: ann });
  const worksheets = Object.keys(tab.storage).map((key) => key.split("/")[3]);
  assert.deepEqual(worksheets, ["to=30&class=6b", "to=30&class=6b"]);
  assert.equal(openSheet(tab.refresh()), undefined);
});

test("any class's name survives the pupils' link, storage and a result", () => {
  function check(className) {
    const teacher = openTab(LINK).act({ type: "setClass", className });
    const link = `#${writeFields(writePupilsLink(teacher.screen()))}`;
    for (const sent of [link, `${link}).`, `${link}\n`, `?${encodeURIComponent(link)}`]) {
      const tab = handIn(openTab(sent), "Zoë", [1]);
      const key = Object.keys(tab.storage)[0].split("/")[3];
      assert.deepEqual([resultsOn(tab, key)[0].className, tab.state.linkProblems], [className, []]);
    }
  }
  const names = [
    "3D",
    "0A",
    "20",
    "6A & 6B",
    "Year 6 (A)",
    "6/1",
    "50%25",
    "a_41",
    "六年级",
    "Straße",
    "5ème",
    "#1?",
  ];
  names.forEach(check);
  const anyName = fc.string({ unit: "grapheme", maxLength: 8 }).map(parseClassName);
  fc.assert(fc.property(anyName.filter(Boolean), check), { seed: SEED, numRuns: 50 });
  assert.equal(openTab(`${LINK}&class=${encodeURIComponent("六 A")}`).screen().className, "六 A");
  assert.match(openTab(`${LINK}&class=${"a".repeat(31)}`).state.linkProblems[0], /longer than 30/);
});

test("typing a class adds no step for Back, and following its link does", () => {
  const tab = openTab(`${LINK}&class=6A`).paste(`${LINK}&class=6B`);
  for (const className of ["6", "6C"]) tab.act({ type: "setClass", className });
  assert.equal(tab.reload().hash(), `${LINK}&class=6C`);
  assert.equal(tab.go(-1).hash(), `${LINK}&class=6A`);
});

test("a name is tidied, and refused if it is invisible or too long", () => {
  assert.equal(tidyName(" Zoe\u0308\t\n\u202eM\u00a0"), "Zoë M");
  for (const name of ["", "\u200b\u3164"]) assert.match(findNameProblem(name), /Type your name/);
  assert.equal(findNameProblem("😀".repeat(60)), null);
  assert.match(findNameProblem("a".repeat(61)), /at most 60/);
});

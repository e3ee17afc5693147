import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { getPiles } from "../../www/game/game.ts";
import { readLink } from "../support/links.js";
import { openTab } from "../support/memory.js";
import { divisorsOf } from "../support/search.js";

const rewritten = (link) => openTab(link).hash();

// Links like these are in people's bookmarks. They must open unchanged in every later release.
const RELEASED = {
  "#n=20": [20],
  "#n=20&moves=5,3,1": [11],
  "#n=15&opponent=easy&first=computer&moves=3": [12],
  "#n=12,20,7&opponent=friend&moves=2:5,1:4,3:1": [8, 15, 6],
  "#n=48&opponent=medium&min=2&misere=1&answers=hidden&to=100&columns=7&moves=16": [32],
  "#n=36&opponent=friend&you=bob&moves=9": [27],
  "#n=36&opponent=friend&you=bob&game=abc123&moves=9": [27],
  "#n=9007199254740991&moves=6361": [9007199254734630],
};

test("released links open whole and are written back the same", () => {
  for (const [hash, piles] of Object.entries(RELEASED)) {
    const { game, problems } = readLink(hash);
    assert.deepEqual([getPiles(game), problems, rewritten(hash)], [piles, [], hash]);
  }
});

test("defaults, escapes and unknown keys", () => {
  assert.equal(rewritten(""), "#n=20");
  assert.equal(rewritten("#utm=1&n=4%2C6&moves=2%3A3"), "#n=4,6&moves=2:3");
  assert.equal(rewritten("#opponent=friend&first=computer"), "#n=20&opponent=friend");
  assert.equal(rewritten("#n=90&answers=hidden"), "#n=90&answers=hidden&to=90");
});

test("a link holds the game up to the current move only", () => {
  assert.equal(openTab("#moves=5,3,1,1").act({ type: "undo" }).hash(), "#n=20&moves=5,3");
});

test("the table's view and the coach have keys", () => {
  for (const hash of ["#n=20&show=grundy&coach=1", "#n=6&to=9&show=remoteness&moves=3"]) {
    assert.equal(rewritten(hash), hash);
  }
});

test("what was once refused now opens", () => {
  for (const hash of ["#n=4,6&misere=1", "#n=2000000&min=3", "#n=4,1000001"]) {
    assert.deepEqual([rewritten(hash), readLink(hash).problems], [hash, []]);
  }
});

test("a worksheet keeps its rules where 20 has no move", () => {
  assert.equal(rewritten("#answers=hidden&min=50&to=200"), "#n=100&min=50&answers=hidden&to=200");
});

test("a link that mail or chat has mangled opens as it was meant", () => {
  const meant = {
    "#n=12&answers=hidden&to=60": [
      "#n=12&amp;answers=hidden",
      "#n=12&amp;amp;answers=hidden",
      "#n=12&#38;answers=hidden",
      "#n=12\\u0026answers=hidden",
      "?n=12&answers=hidden",
      "?answers=hidden#n=12",
      "?fbclid=x#n=12&answers=hidden?utm_source=mail",
      "#N=12&ANSWERS=HIDDEN",
      "#n%3D12%26answers%3Dhidden",
      "#n%253D12%2526answers%253Dhidden",
      "#n=3D12&answers=3Dhidden",
      "#n=12&ans%0D%0Awers=hidden",
      "#n=12&answers=hidden%E2%80%8B",
      "#/n=12&answers=hidden%3E.",
    ],
    "#n=8": [`#n=8&x${"%20".repeat(40_000)}y=1`],
    "#n=12": ["#n=12.", "#n=12%20", "#n=12,", "#n=12!%22"],
    "#n=12&misere=1": ["#n=12&misere=1)", "#n=12&misere=1).", "#n=12&misère=1", "#n=12&miser=1"],
    "#n=12,18&moves=2:3": ["#n=12,%2018&moves=2%3A3]"],
  };
  for (const [hash, arrivals] of Object.entries(meant)) {
    for (const link of arrivals) {
      assert.deepEqual([rewritten(link), readLink(link).problems], [hash, []], link);
    }
  }
});

test("a language in one part of the address keeps a link that is in the other", () => {
  const meant = "#n=20&min=2&answers=hidden&to=40&lang=es";
  for (const link of [
    "?lang=es#answers=hidden&min=2&to=40",
    "?answers=hidden&min=2&to=40#lang=es",
  ]) {
    assert.equal(rewritten(link), meant, link);
  }
});

test("a worksheet's link whose last value is cut off hides the answers and says so", () => {
  for (const field of ["answers", "answers=", "answers=h", "answers=hidde"]) {
    const { state } = openTab(`#n=12&${field}`);
    assert.equal(state.shown, "worksheet", field);
    assert.match(state.linkProblems.join(), /answers are hidden/, field);
  }
});

test("a key that is not ours changes nothing, however like ours it looks", () => {
  const meant = { "?answer_id=7#n=36": "#n=36", "#a": "#n=20", "#n=36&answered=hidden": "#n=36" };
  for (const [link, hash] of Object.entries(meant)) {
    assert.deepEqual([rewritten(link), readLink(link).problems], [hash, []], link);
  }
});

test("a damaged link says what is wrong and keeps what was legal", () => {
  const cases = [
    ["#n=12&moves=4,5,1", "#n=12&moves=4", "Move 2 of the link is illegal: 5 does not divide 8"],
    ["#n=12&moves=4,,1", "#n=12&moves=4", "Move 2 of the link must be a divisor"],
    ["#n=2&moves=1,1", "#n=2&moves=1", "may not take all of 1"],
    ["#n=4,6&moves=2:3,2", "#n=4,6&moves=2:3", "a pile from 1 to 2"],
    ["#n=4,6&moves=3:1", "#n=4,6", "a pile from 1 to 2"],
    ["#n=abc&moves=5", "#n=20", "“abc”"],
    ["#n=9007199254740993", "#n=20", "9,007,199,254,740,991"],
    ["#n=2,2,2,2,2", "#n=20", "up to 4 piles"],
    ["#n=1", "#n=20", "no move from 1"],
    ["#n=4000,6000&misere=1", "#n=20&misere=1", "is not known"],
    ["#n=2000000&min=1000", "#n=20", "up to 1,000,000"],
    ["#min=50", "#n=20", "Here is a classic game"],
    ["#n=12&min=2&mis", "#n=12&min=2", "“misere” is empty or cut off"],
    ["#screen=shop&moves=5", "#n=20&moves=5", "“shop”"],
    ["#opponent=hard&moves=5", "#n=20&moves=5", "“hard”"],
    ["#to=1000001&moves=5", "#n=20&moves=5", "from 1 to 1,000,000"],
    ["#answers=hid", "#n=20&answers=hidden&to=60", "“hid”"],
  ];
  for (const [hash, kept, said] of cases) {
    assert.equal(rewritten(hash), kept);
    assert.ok(
      readLink(hash).problems.join(" ").includes(said),
      `${hash}: ${readLink(hash).problems}`,
    );
  }
});

test("a link holds 10,000 moves and no more", () => {
  const withMoves = (count) => readLink(`#n=20000&moves=${Array(count).fill(1)}`);
  assert.deepEqual([withMoves(10_000).game.cursor, withMoves(10_000).problems], [10_000, []]);
  assert.equal(withMoves(10_001).game.cursor, 10_000);
  assert.match(withMoves(10_001).problems[0], /at most 10,000 moves/);
});

test("whatever a link holds, it gives a playable start and settles at once", () => {
  const key = fc.constantFrom(
    "n",
    "opponent",
    "first",
    "min",
    "misere",
    "answers",
    "to",
    "columns",
    "moves",
    "show",
    "coach",
  );
  const value = fc.oneof(
    fc.string(),
    fc.array(fc.nat(30), { maxLength: 5 }).map(String),
    fc.constantFrom("friend", "1", "1:2"),
  );
  const property = fc.property(fc.array(fc.tuple(key, value)), (fields) => {
    const hash = `#${new URLSearchParams(fields)}`;
    const { piles, rules } = readLink(hash).game.setup;
    assert.ok(piles.some((pile) => divisorsOf(Math.min(pile, 1e4), rules.minDivisor).length > 0));
    assert.deepEqual(readLink(rewritten(hash)).problems, []);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

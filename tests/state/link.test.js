import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { pilesAt, undo } from "../../www/state/game.ts";
import { writeLink } from "../../www/state/link.ts";
import { readLink } from "../support/links.js";
import { divisorsOf } from "../support/search.js";

function rewritten(hash) {
  const { game, sheet } = readLink(hash);
  return writeLink(game, sheet);
}

// Links like these are in people's bookmarks. They must open unchanged in every later release.
const RELEASED = {
  "#n=20": [20],
  "#n=20&moves=5,3,1": [11],
  "#n=15&opponent=easy&first=computer&moves=3": [12],
  "#n=12,20,7&opponent=friend&moves=2:5,1:4,3:1": [8, 15, 6],
  "#n=48&opponent=medium&min=2&misere=1&answers=hidden&to=100&columns=7&moves=16": [32],
  "#n=9007199254740991&moves=6361": [9007199254734630],
};

test("released links open whole and are written back the same", () => {
  for (const [hash, piles] of Object.entries(RELEASED)) {
    const { game, problems } = readLink(hash);
    assert.deepEqual([pilesAt(game), problems, rewritten(hash)], [piles, [], hash]);
  }
});

test("defaults, escapes and unknown keys", () => {
  assert.equal(rewritten(""), "#n=20");
  assert.equal(rewritten("#utm=1&n=4%2C6&moves=2%3A3"), "#n=4,6&moves=2:3");
  assert.equal(rewritten("#opponent=friend&first=computer"), "#n=20&opponent=friend");
  assert.equal(rewritten("#n=90&answers=hidden"), "#n=90&answers=hidden&to=90");
});

test("a link holds the game up to the current move only", () => {
  const { game, sheet } = readLink("#moves=5,3,1,1");
  assert.equal(writeLink(undo(game), sheet), "#n=20&moves=5,3");
});

test("a damaged link says what is wrong and keeps what was legal", () => {
  const cases = [
    ["#n=12&moves=4,5,1", "#n=12&moves=4", "Move 2 of the link is illegal: 5 does not divide 8"],
    ["#n=12&moves=4,,1", "#n=12&moves=4", "Move 2 of the link must be a divisor"],
    ["#n=2&moves=1,1", "#n=2&moves=1", "cannot subtract 1 from 1"],
    ["#n=4,6&moves=2:3,2", "#n=4,6&moves=2:3", "a pile from 1 to 2"],
    ["#n=4,6&moves=3:1", "#n=4,6", "a pile from 1 to 2"],
    ["#n=abc&moves=5", "#n=20", "“abc”"],
    ["#n=9007199254740993", "#n=20", "9,007,199,254,740,991"],
    ["#n=2,2,2,2,2", "#n=20", "up to 4 piles"],
    ["#n=1", "#n=20", "no move from 1"],
    ["#n=4,6&misere=1", "#n=20&misere=1", "Misère is for one pile"],
    ["#n=2000000&min=3", "#n=20&min=3", "solved only up to 1,000,000"],
    ["#n=4,1000001", "#n=20", "each can be at most 1,000,000"],
    ["#min=50", "#n=20", "no smaller divisor of 50 or more"],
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

// What the lesson says of other sites' problems, against the examples that those problems publish.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isWinning } from "divisor-game";
import { CODEFORCES, EULER } from "../../www/lesson/contests.ts";
import { openTab } from "../support/memory.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

function openTable({ tableLink }) {
  const tab = openTab("#part=proof").paste(tableLink);
  assert.deepEqual([tab.state.shown, tab.state.linkProblems], ["play", []]);
  return { ...tab.screen().session.game.setup, ...tab.screen().settings.table };
}

test("the table for Codeforces 1537D has its rules, and most numbers keep their W or L", () => {
  const { rules } = openTable(CODEFORCES);
  const winners = [1, 4, 12, 69].map((n) => (isWinning(n, rules) ? "Alice" : "Bob"));
  assert.deepEqual(winners, ["Bob", "Alice", "Alice", "Bob"]);
  const changed = upTo(1000).filter((n) => isWinning(n, rules) !== isWinning(n));
  assert.deepEqual(changed, [2, 8, 32, 128, 512]);
});

test("the table for Project Euler 509 has its rules, and W and L are not enough there", () => {
  const { piles, rules, show } = openTable(EULER);
  assert.deepEqual([piles.length, show], [3, "grundy"]);
  const starts = upTo(10).flatMap((a) => upTo(10).flatMap((b) => upTo(10).map((c) => [a, b, c])));
  assert.equal(starts.filter((start) => isWinning(start, rules)).length, 692);

  const { winner, loser } = EULER;
  assert.ok([...winner, ...loser].every((pile) => isWinning(pile, rules)));
  assert.deepEqual([isWinning(winner, rules), isWinning(loser, rules)], [true, false]);
});

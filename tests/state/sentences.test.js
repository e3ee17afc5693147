import assert from "node:assert/strict";
import { test } from "node:test";
import { explain } from "../../www/state/explanation.ts";
import { hintFor, recentSentences, turnSentence } from "../../www/state/narration.ts";
import { reviewOf } from "../../www/state/review.ts";
import { CLASSIC } from "../../www/state/setup.ts";
import { openSession } from "../support/links.js";

const gameOf = (hash) => openSession(hash).game;

test("the status tells both players' moves and whose turn it is", () => {
  const told = {
    "#moves=5,3": "You took 5, leaving 15. The computer took 3, leaving 12. Your turn.",
    "#first=computer&moves=5": "The computer took 5, leaving 15. Your turn.",
    "#n=2&moves=1": "You took 1, leaving 1. The computer cannot move. You win.",
    "#n=2&misere=1&moves=1": "You took 1, leaving 1. The computer cannot move. The computer wins.",
    "#n=4,6&opponent=friend&moves=2:3": "Alice took 3 from pile 2, leaving 3. Bob’s turn.",
  };
  for (const [hash, text] of Object.entries(told)) {
    assert.equal(
      [...recentSentences(openSession(hash)), turnSentence(gameOf(hash))].join(" "),
      text,
    );
  }
});

test("a hint names the winner, and counts moves only where they are known", () => {
  assert.equal(hintFor(gameOf("#n=6")).sentence, "Subtract 3: you then win in 3.");
  assert.match(hintFor(gameOf("#n=15")).sentence, /subtract 3: the computer then wins in 8\.$/);
  assert.equal(
    hintFor(gameOf("#n=2,4&opponent=friend")).sentence,
    "Subtract 2 from pile 2: Alice then wins.",
  );
});

test("the review finds the move that gave the win away", () => {
  assert.deepEqual(reviewOf(gameOf("#n=6&moves=1,1,2,1")), {
    slips: [2],
    retryAt: 2,
    findings: ["Move 3 gave the win away: at 4 you took 2. Better was 1: you then win in 3."],
    length: null,
  });
  assert.match(
    reviewOf(gameOf("#n=3&moves=1,1")).findings[0],
    /^No move .* the computer could force it/,
  );
  assert.equal(
    reviewOf(gameOf("#n=6&moves=1,1,1,1,1")).length,
    "You won in 5 moves. With perfect play on both sides, you win in 3.",
  );
  const lucky = reviewOf(gameOf("#n=6&opponent=easy&moves=2,2,1"));
  assert.deepEqual([lucky.slips, lucky.retryAt, lucky.findings.length], [[0, 1], 0, 2]);
});

test("a cell's explanation gives its reason and the cells that it rests on", () => {
  const cases = [
    [6, "wins", "6 wins: subtract 3 and leave 3, which loses.", [3]],
    [9, "wins", "9 loses: 8 and 6 both win.", [8, 6]],
    [1, "wins", "1 loses: there is no move.", []],
    [
      3,
      "remoteness",
      "3 loses: its only move leaves 2, which wins. Perfect play lasts 2 moves.",
      [2],
    ],
    [
      4,
      "grundy",
      "4 has Grundy value 2, the least that no move reaches: moves lead to 3 and 2, with values 0 and 1.",
      [3, 2],
    ],
    [6, null, "From 6 a move leads to 5, 4 and 3.", [5, 4, 3]],
  ];
  for (const [n, view, sentence, cells] of cases)
    assert.deepEqual(explain(n, CLASSIC, view), { sentence, cells });
  assert.match(explain(945, CLASSIC, "wins").sentence, /930 and 9 more all win/);
  assert.match(
    explain(1, { minDivisor: 1, misere: true }, "wins").sentence,
    /^1 wins: there is no move/,
  );
});

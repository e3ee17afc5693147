import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, MISERE, NO_ONES, WILD } from "../../www/game/rules.ts";
import { movesSentence, questionsFor, workedExample } from "../../www/worksheet/task.ts";
import { divisorsOf } from "../support/search.js";

test("every move of a number up to 100 is named", () => {
  assert.equal(movesSentence(6, CLASSIC), "From 6 a move leaves 5, 4 or 3.");
  for (let n = 1; n <= 100; n++) {
    const named = movesSentence(n, CLASSIC).match(/\d+/g).slice(1).map(Number);
    assert.deepEqual(
      named,
      divisorsOf(n).map((x) => n - x),
    );
  }
});

test("the worked example follows the rules", () => {
  assert.match(workedExample(CLASSIC), /^1 loses.* gets L\. 2 wins: subtract 1 .* gets W\./);
  assert.match(
    workedExample(WILD),
    /^1 wins.* gets W\. 4 loses: its only move leaves 2.* gets L\./,
  );
});

test("the key names the pattern, and every number that breaks it", () => {
  const pattern = (rules) => questionsFor(rules, 40)[0].answer;
  assert.equal(pattern(CLASSIC), "The L numbers are the odd numbers. None breaks the pattern.");
  assert.match(pattern(MISERE), /mostly the odd numbers\. .* L at 2, and W at 1 and 3\.$/);
  assert.match(pattern(NO_ONES), /mostly the odd numbers\. .* L at 2, 8 and 32\.$/);
  assert.match(pattern(WILD), /doubles of primes.* L at 9 and 32, and W at 6 and 34\.$/);
});

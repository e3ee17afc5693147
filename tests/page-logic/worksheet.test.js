import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isWinning, legalMoves } from "divisor-game";
import { CLASSIC, MISERE, NO_ONES, WILD } from "../../www/game/rules.ts";
import { getLanguage, setLanguage } from "../../www/words/language.ts";
import { readMarkKey } from "../../www/worksheet/mark-keys.ts";
import { findPattern } from "../../www/worksheet/pattern.ts";
import { drawMark } from "../../www/worksheet/show-marks.ts";
import {
  describeMoves,
  findStartNear,
  makeQuestions,
  writeExample,
} from "../../www/worksheet/task.ts";
import { divisorsOf } from "../support/search.js";

test("every move of a number up to 100 is named", () => {
  assert.equal(describeMoves(6, CLASSIC), "From 6 a move leaves 5, 4 or 3.");
  for (let n = 1; n <= 100; n++) {
    const named = describeMoves(n, CLASSIC).match(/\d+/g).slice(1).map(Number);
    assert.deepEqual(
      named,
      divisorsOf(n).map((x) => n - x),
    );
  }
});

test("the worked example follows the rules", () => {
  assert.match(writeExample(CLASSIC), /^1 loses.* gets L\. 2 wins: subtract 1 .* gets W\./);
  assert.match(writeExample(WILD), /^1 wins.* gets W\. 4 loses: its only move leaves 2.* gets L\./);
});

test("the key names the pattern, and every number that breaks it", () => {
  const pattern = (rules) => makeQuestions(rules, 40)[0].answer;
  assert.equal(pattern(CLASSIC), "The L numbers are the odd numbers. None breaks the pattern.");
  assert.match(pattern(MISERE), /mostly the odd numbers\. .* L at 2, and W at 1 and 3\.$/);
  assert.match(pattern(NO_ONES), /mostly the odd numbers\. .* L at 2, 8 and 32\.$/);
  assert.match(pattern(WILD), /doubles of primes.* L at 9 and 32, and W at 6 and 34\.$/);
});

test("a pattern and its exceptions give exactly the numbers that lose", () => {
  const isPrime = (n) => divisorsOf(n).length === 1;
  const isTimesPrime = (times, n) => n % times === 0 && isPrime(n / times);
  const asWorded = {
    odd: (n) => n % 2 === 1,
    wild: (n) => isTimesPrime(2, n) || (n % 2 === 1 && n > 1 && !isPrime(n) && !isTimesPrime(3, n)),
  };
  for (const minDivisor of [1, 2, 3, 5, 10]) {
    for (const misere of [false, true]) {
      const loses = [];
      for (let n = 1; n <= 200; n++) {
        const moves = divisorsOf(n, minDivisor);
        loses[n] = moves.length > 0 ? moves.every((x) => !loses[n - x]) : !misere;
        const { name, losers, winners = [] } = findPattern({ minDivisor, misere }, n);
        for (let m = 1; m <= n; m++) {
          const claimed = losers.includes(m) || (!!asWorded[name]?.(m) && !winners.includes(m));
          assert.equal(claimed, loses[m], `${m} of ${n}, from ${minDivisor}, misère ${misere}`);
        }
      }
    }
  }
});

test("cells show a language's own letters, whose keys mark as W and L do", (t) => {
  const english = getLanguage();
  t.after(() => setLanguage(english));
  const game = "game-win-letter = G\ngame-lose-letter = 负";
  setLanguage({ tag: "es", pack: { ...english.pack, game } });
  assert.deepEqual([drawMark("W", true).text, drawMark("L checked", true).text], ["G", "负✗"]);
  const marks = ["g", "G", "w", "负", "l", "x"].map((key) => readMarkKey({ key, code: "" }));
  assert.deepEqual(marks, ["W", "W", "W", "L", "L", undefined]);
});

test("where no pattern fits, the key lists the losers", () => {
  const [{ answer }] = makeQuestions({ minDivisor: 10, misere: true }, 30);
  assert.match(answer, /The losers: 20, 22, 24, 26 and 28\.$/);
  assert.doesNotMatch(answer, /primes/);
});

test("the key gives every winning move from 100", () => {
  const answer = (rules) => makeQuestions(rules, 30)[1].answer;
  assert.match(answer(CLASSIC), /^100 wins: subtract 1, 5 or 25, and leave 99, 95 or 75,/);
  assert.match(answer(NO_ONES), /^100 wins: subtract 5 or 25, and leave 95 or 75,/);
});

test("the board is offered only a number that has a move", () => {
  assert.deepEqual(
    [1, 2, 9].map((n) => findStartNear(n, CLASSIC)),
    [2, 2, 9],
  );
  assert.deepEqual(
    [1, 7, 9].map((n) => findStartNear(n, NO_ONES)),
    [4, 8, 9],
  );
  assert.equal(findStartNear(1, { minDivisor: 2 ** 40, misere: false }), undefined);
});

test("what the teacher's guide says of the game is true", () => {
  const guide = readFileSync(new URL("../../www/languages/en/teach.html", import.meta.url), "utf8");
  const numbers = Array.from({ length: 1000 }, (_, at) => at + 1);
  assert.match(guide, /you can win from an even number and not\s+from an odd one/);
  assert.match(guide, /From an even number, subtract 1 .* every move from it leaves an even one/);
  for (const n of numbers) {
    assert.equal(isWinning(n), n % 2 === 0);
    if (n % 2 === 0) assert.equal(isWinning(n - 1), false);
    else assert.ok(legalMoves(n).every((subtract) => (n - subtract) % 2 === 0));
  }
  const [, last, named] = /min=2.*to=(\d+).*now lose\. \(They are (.*?)\)/.exec(guide);
  const losers = numbers.filter((n) => n % 2 === 0 && !isWinning(n, NO_ONES));
  const [within, beyond] = named.split("The next is").map((text) => text.match(/\d+/g).map(Number));
  assert.deepEqual(
    within,
    losers.filter((n) => n <= last),
  );
  assert.deepEqual(beyond, [losers.find((n) => n > last)]);
});

// Runs the lines of code that the lesson shows in its exact statements.
import assert from "node:assert/strict";
import { test } from "node:test";
import { divisorGame, legalMoves, winTable } from "divisor-game";
import { BASE_CASE, EXAMPLES, MOVE_CONDITIONS, WIN_CONDITIONS } from "../../www/lesson/formulas.ts";

/** The most that LeetCode asks. */
const LAST = 1000;

/** Gives a function that tests all the conditions. JavaScript needs `a < b < c` written out. */
function compile(conditions, ...parameters) {
  const code = conditions.join(" && ").replace(/< (\w+) </g, "< $1 && $1 <");
  return new Function(...parameters, `return ${code};`);
}

/** Goes past both ends of the moves, so that a wrong bound shows. */
const listCandidates = (n) => Array.from({ length: n + 4 }, (_, index) => index - 2);

test("the problem's conditions allow exactly the engine's moves, and its examples are true", () => {
  const isMove = compile(MOVE_CONDITIONS, "n", "x");
  for (let n = 1; n <= LAST; n++) {
    assert.deepEqual(
      listCandidates(n).filter((x) => isMove(n, x)),
      legalMoves(n),
    );
  }
  assert.equal(compile(EXAMPLES, "divisorGame")(divisorGame), true);
});

test("the base case and the recurrence fill the engine's table", () => {
  const wins = [];
  new Function("wins", BASE_CASE)(wins);
  const isWinningMove = compile(WIN_CONDITIONS, "wins", "i", "x");
  for (let i = 2; i <= LAST; i++) {
    wins[i] = listCandidates(i).some((x) => isWinningMove(wins, i, x));
  }
  assert.deepEqual(wins.slice(1), [...winTable(LAST)].slice(1).map(Boolean));
});

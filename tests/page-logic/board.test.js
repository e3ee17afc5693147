import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze } from "divisor-game";
import { findGoal } from "../../www/board/goal.ts";
import { findOutcome, suggestMove } from "../../www/explainer/moves.ts";
import { createGame, findWinner, play } from "../../www/game/game.ts";
import { DEFAULT_SETUP } from "../../www/game/setup.ts";
import { divisorsOf, search } from "../support/search.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const POSITIONS = [
  ...upTo(120).map((n) => [n]),
  ...upTo(14).flatMap((a) => upTo(14).map((b) => [a, b])),
  ...upTo(8).flatMap((a) => [
    [1, a, 1],
    [6, 1, a, 2],
  ]),
];
const GAMES = [1, 2, 3].flatMap((minDivisor) =>
  [false, true].flatMap((misere) =>
    POSITIONS.map((piles) =>
      createGame({ ...DEFAULT_SETUP, piles, rules: { minDivisor, misere } }),
    ),
  ),
);

const listMoves = (piles, rules) =>
  piles.flatMap((size, pile) =>
    divisorsOf(size, rules.minDivisor).map((subtract) => ({
      pile,
      subtract,
      after: piles.with(pile, size - subtract),
    })),
  );

/** Hands out the moves of the rest of the game in turn, and counts the winner's. */
function searchOutcome(after, rules) {
  const { wins: otherWins, remoteness } = search(after, rules);
  const winnersMoves = upTo(remoteness + 1).filter((place) => (place % 2 === 0) === otherWins);
  const endsGame = listMoves(after, rules).length === 0;
  return { wins: !otherWins, movesToWin: winnersMoves.length, endsGame };
}

test("every move's outcome is the one that a search finds", () => {
  for (const { setup } of GAMES) {
    const { piles, rules } = setup;
    assert.deepEqual(
      analyze(piles, rules).moves.map(findOutcome),
      listMoves(piles, rules).map(({ after }) => searchOutcome(after, rules)),
      JSON.stringify(setup),
    );
  }
});

test("the suggested move is the fastest win, or else the slowest loss", () => {
  for (const game of GAMES) {
    const { piles, rules } = game.setup;
    const [suggestion, moves] = [suggestMove(game), listMoves(piles, rules)];
    const where = JSON.stringify(game.setup);
    assert.equal(suggestion === null, moves.length === 0, where);
    if (!suggestion) continue;
    const { pile, subtract, outcome } = suggestion;
    const { after } = moves.find((move) => move.pile === pile && move.subtract === subtract);
    const [best, left] = [search(piles, rules), search(after, rules)];
    assert.deepEqual([!left.wins, left.remoteness + 1], [best.wins, best.remoteness], where);
    assert.deepEqual(outcome, searchOutcome(after, rules), where);
    assert.deepEqual(suggestMove(play(game, suggestion), 0), suggestion, where);
  }
});

test("a move reaches the stated goal exactly when it ends the game, with the stated winner", () => {
  const isReached = {
    "leave-one": (after) => after.join() === "1",
    "leave-ones": (after) => after.every((size) => size === 1),
    "last-move": (after, rules) => listMoves(after, rules).length === 0,
  };
  for (const game of GAMES) {
    const { piles, rules } = game.setup;
    const { kind, wins } = findGoal(game.setup);
    for (const move of listMoves(piles, rules)) {
      const winner = isReached[kind](move.after, rules) ? (wins ? 0 : 1) : null;
      assert.equal(findWinner(play(game, move)), winner, JSON.stringify([game.setup, move]));
    }
  }
});

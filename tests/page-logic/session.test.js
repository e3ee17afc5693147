import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, findWinner, getPiles, isOver } from "../../www/game/game.ts";
import { VARIANTS } from "../../www/game/rules.ts";
import { canRedo, canUndo, reduceSession as reduce } from "../../www/game/session.ts";
import { DEFAULT_SETUP } from "../../www/game/setup.ts";
import { openSession } from "../support/links.js";
import { openTab } from "../support/memory.js";
import { search } from "../support/search.js";

const undo = { type: "undo" };
const redo = { type: "redo" };
const start = (n, first = "you") => ({
  type: "start",
  setup: { ...DEFAULT_SETUP, piles: [n], first },
});
const take =
  (type) =>
  (subtract) =>
  ({ game }) => ({ type, game, choice: { pile: 0, subtract } });
const [move, reply] = [take("move"), take("reply")];

const after = (hash, ...actions) =>
  actions.reduce(
    (session, action) => reduce(session, action.type ? action : action(session)),
    openSession(hash),
  );
const numberAfter = (...args) => getPiles(after(...args).game)[0];

test("undo returns to your previous turn, and redo replays the recorded reply", () => {
  assert.equal(numberAfter("#moves=5,5,5,1", undo), 10);
  assert.equal(numberAfter("#moves=5,5,5,1", undo, undo), 20);
  assert.equal(numberAfter("#moves=5,5,5,1", undo, undo, redo), 10);
  assert.equal(numberAfter("#moves=5", undo), 20);
  assert.equal(numberAfter("#moves=5", undo, redo), 15);
  assert.equal(numberAfter("#opponent=friend&moves=5,5", undo), 15);
});

test("undo never goes before the computer's opening", () => {
  assert.equal(numberAfter("#first=computer&moves=5,3,1", undo, undo), 15);
  assert.equal(canUndo(after("#first=computer&moves=5")), false);
  assert.equal(numberAfter("", start(12, "computer"), reply(3), move(1), reply(1), undo, undo), 9);
});

test("a new move drops what was undone", () => {
  assert.equal(canRedo(after("#moves=5,5", undo)), true);
  assert.equal(canRedo(after("#moves=5,5", undo, move(1))), false);
});

test("a move lands once, in its own game and on its own turn", () => {
  const pending = after("#moves=5");
  const late = reply(3)(pending);
  assert.equal(reduce(pending, move(3)(pending)), pending);
  for (const between of [[late], [undo], [undo, redo], [start(15, "computer")]]) {
    const changed = between.reduce(reduce, pending);
    assert.equal(reduce(changed, late), changed);
  }
  const reopened = openSession("#moves=5");
  assert.equal(reduce(reopened, late), reopened);
});

test("a mis-tapped new game is undone whole, and can be redone", () => {
  const link = "#moves=5,3,1,1";
  assert.equal(numberAfter(link, start(20), undo), 10);
  assert.equal(numberAfter(link, start(20), start(20), undo), 10);
  assert.equal(numberAfter(link, start(30), start(44), undo), 10);
  assert.equal(numberAfter(link, start(30), undo, undo), 12);
  assert.equal(numberAfter(link, start(30), undo, redo), 30);
  assert.equal(numberAfter(link, start(30, "computer"), reply(15), undo), 10);
});

test("after a link to a new game, Undo brings back the game that was under way", () => {
  const underWay = "#n=20&moves=5,3";
  const tab = openTab(underWay).show("lesson").paste("#min=2&to=100").paste("#n=30");
  assert.equal(tab.act(undo).hash(), underWay);
  assert.equal(tab.act(redo).hash(), "#n=30");
  assert.equal(tab.paste("#n=12&moves=1,1").act(undo).hash(), "#n=12");
  assert.equal(canUndo(openTab().paste("#n=30").screen().session), false);
});

test("a game is over, and has a winner, just when the search finds no move", () => {
  for (const rules of VARIANTS) {
    for (const piles of [[1], [2], [3], [4], [9], [1, 1], [5, 7], [1, 4]]) {
      const { remoteness, wins } = search(piles, rules);
      const game = createGame({ ...DEFAULT_SETUP, piles, rules });
      const winner = remoteness > 0 ? null : Number(!wins);
      assert.deepEqual([isOver(game), findWinner(game)], [remoteness === 0, winner]);
    }
  }
});

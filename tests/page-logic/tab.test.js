import assert from "node:assert/strict";
import { test } from "node:test";
import { getPiles, isComputersTurn } from "../../www/game/game.ts";
import { DEFAULT_SETUP } from "../../www/game/setup.ts";
import { openTab } from "../support/memory.js";

const start = (n) => ({ type: "start", setup: { ...DEFAULT_SETUP, piles: [n] } });
const change = (changes) => ({ type: "change", change: changes });

function take(tab, ...amounts) {
  for (const subtract of amounts) {
    const { game } = tab.screen().session;
    const type = isComputersTurn(game) ? "reply" : "move";
    tab.act({ type, game, choice: { pile: 0, subtract } });
  }
  return tab;
}

function everyStepBack(tab, loads) {
  const hashes = [];
  while (tab.go(-1, loads)) hashes.push(tab.hash());
  return hashes;
}

test("Back and Forward stop at screens and games, each as it stands now", () => {
  for (const loads of [false, true]) {
    const tab = take(openTab(), 5, 3).show("puzzles").show("play");
    take(take(tab, 3, 1).act(start(36)), 9, 1);
    const played = "#n=20&moves=5,3,3,1";
    assert.deepEqual(everyStepBack(tab, loads), [played, "#puzzle=1", played]);
    assert.equal(tab.go(3, loads).hash(), "#n=36&moves=9,1");
  }
});

test("after Undo takes a new game away, each Back changes something, and finds no stale copy", () => {
  const tab = openTab("#n=20&moves=5,3").act(start(44)).act(start(58)).act({ type: "undo" });
  assert.equal(tab.hash(), "#n=20&moves=5,3");
  assert.deepEqual(everyStepBack(take(tab, 3, 1)), ["#n=58", "#n=20&moves=5,3,3,1"]);
});

test("when the snapshot is lost, no entry of the history is taken for another game", () => {
  const tab = take(openTab("#n=20&moves=5,3").act(start(36)), 9, 1).act(start(40));
  tab.window.sessionStorage.setFull(true);
  assert.deepEqual(everyStepBack(tab.reload()), ["#n=36&moves=9,1", "#n=20&moves=5,3"]);
});

test("a reload keeps every screen's state, Undo's included", () => {
  const tab = openTab("#moves=5,3,1,1").act({ type: "undo" }).act({ type: "choose", n: 9 });
  tab
    .act(start(36))
    .show("lesson")
    .act(change({ treeFrom: 6 }));
  const before = tab.state;
  assert.deepEqual(tab.reload().state, before);
  tab.show("play").act({ type: "undo" }).reload();
  assert.equal(tab.hash(), "#n=20&moves=5,3");
});

test("a reload keeps the moves that a link has no room for", () => {
  const tab = take(openTab(`#n=20000&opponent=friend&moves=${Array(10_000).fill(1)}`), 1, 1);
  assert.deepEqual(getPiles(tab.reload().screen().session.game), [9998]);
});

test("a snapshot that is damaged, another release's or out of date gives way to the link", () => {
  const spoilings = [
    (tab, key) => Object.assign(tab.window.sessionStorage, { [key]: "{" }),
    (tab) => Object.assign(tab, { release: "second" }),
    (tab) => take(tab, 3, 1),
  ];
  for (const spoil of spoilings) {
    const tab = take(openTab(), 5, 3).act({ type: "choose", n: 9 }).reload();
    assert.equal(tab.screen().chosen, 9);
    spoil(tab, ...Object.entries(tab.window.sessionStorage)[0]);
    Object.defineProperty(tab.window.sessionStorage, "setItem", { value() {} });
    const link = tab.hash();
    assert.deepEqual([tab.reload().hash(), tab.screen().chosen], [link, null]);
  }
});

test("two frames in one tab each get their own snapshot back", () => {
  const frames = [openTab().act({ type: "choose", n: 9 }), openTab().act({ type: "choose", n: 4 })];
  frames[1].window.sessionStorage = frames[0].window.sessionStorage;
  for (const frame of frames) frame.reload();
  Object.defineProperty(frames[0].window.sessionStorage, "setItem", { value() {} });
  assert.deepEqual(
    frames.map((frame) => frame.reload().screen().chosen),
    [9, 4],
  );
});

test("a dragged slider changes no address, and a spent ration loses nothing", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = openTab("#part=table");
  tab.ration = 1;
  for (let step = 0; step < 30; step++) tab.act(change({ step }));
  assert.equal(tab.ration, 1);
  tab.ration = 0;
  tab.act(change({ part: "proof" })).reload();
  assert.deepEqual(
    [tab.screen().part, tab.screen().step, tab.hash()],
    ["proof", 29, "#part=table"],
  );
  tab.ration = Infinity;
  t.mock.timers.tick(1000);
  assert.equal(tab.hash(), "#part=proof");
});

test("who wins stays hidden through games, screens and reloads, until a link says otherwise", () => {
  const tab = openTab("#n=6&table=hidden").act(start(9)).show("lesson").reload().show("play");
  assert.equal(tab.hash(), "#n=9&table=hidden");
  assert.equal(tab.paste("#n=100").hash(), "#n=100");
  assert.equal(tab.paste("#answers=hidden").show("play").hash(), "#n=100&table=hidden");
  assert.equal(openTab().show("worksheet").reload().show("play").hash(), "#n=20");
  assert.equal(openTab("#table=hid").hash(), "#n=20&table=hidden");
});

test("Back neither gives hidden answers away, nor hides those that were asked for", () => {
  const hiding = openTab("#n=6").act(start(9)).act({ type: "hideWins", on: true });
  assert.equal(hiding.go(-1).hash(), "#n=6&table=hidden");
  const tab = openTab("#answers=hidden&to=30").paste("#answers=hidden&to=40").show("play");
  assert.equal(tab.act({ type: "hideWins", on: false }).go(-1).go(-1).show("play").hash(), "#n=20");
});

test("a mark on a worksheet hides who wins in Play, as a worksheet's link does", () => {
  const tab = openTab().show("worksheet").act({ type: "startSheet", name: "Zoë" });
  tab.act({ type: "mark", n: 1, mark: "L" });
  assert.equal(tab.show("play").hash(), "#n=20&table=hidden");
});

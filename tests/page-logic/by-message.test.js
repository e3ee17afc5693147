import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { describeTurn, findEnding, narrateEvents } from "../../www/board/narration.ts";
import { writeFields } from "../../www/game/fields.ts";
import { getPiles, isOver, isWaiting } from "../../www/game/game.ts";
import { canUndo } from "../../www/game/session.ts";
import { describeMessageGame } from "../../www/play/by-message.tsx";
import { makeRematch, startByMessage } from "../../www/play/message-games.ts";
import { getDelivery, writeLinkToShare } from "../../www/play/state.ts";
import { readLink } from "../support/links.js";
import { openTab } from "../support/memory.js";
import { divisorsOf } from "../support/search.js";

const gameIn = (tab) => tab.screen().session.game;
const take = (tab, subtract) =>
  tab.act({ type: "move", game: gameIn(tab), choice: { pile: 0, subtract } });
const linkFrom = (tab) => `#${writeFields(writeLinkToShare(tab.screen()))}`;

function board(tab) {
  const told = narrateEvents(gameIn(tab), "onward").filter(({ spokenOnly }) => !spokenOnly);
  const { headline = describeTurn(gameIn(tab)) } = describeMessageGame(tab.screen(), null);
  return [...told.map(({ text }) => text), headline].join(" ");
}

test("each friend is told who they are, makes one move, and sends the other side's link", () => {
  const first = linkFrom(take(openTab("#n=6&opponent=friend&you=alice&coach=1"), 3));
  assert.equal(first, "#n=6&opponent=friend&you=bob&moves=3");
  const bob = openTab(first);
  assert.equal(board(bob), "You are Bob. Alice took 3, leaving 3. Your turn.");
  assert.equal(board(take(bob, 1)), "You are Bob. You took 1, leaving 2. Now send it to Alice.");
  assert.equal(take(bob, 1).hash(), `${first},1`);

  const alice = take(openTab(linkFrom(bob)), 1);
  assert.deepEqual([describeTurn(gameIn(alice)), findEnding(gameIn(alice))], ["You win.", "won"]);
  bob.paste(linkFrom(alice));
  assert.equal(board(bob), "You are Bob. Alice took 1, leaving 1. You cannot move. Alice wins.");
  assert.equal(findEnding(gameIn(bob)), "lost");
});

test("in a game with no id, a friend can take back only their own move, until it is sent", () => {
  const link = "#n=36&opponent=friend&you=bob&moves=9";
  const bob = openTab(link);
  assert.equal(canUndo(bob.screen().session), false);
  assert.equal(take(bob, 3).reload().act({ type: "undo" }).act({ type: "undo" }).hash(), link);
  assert.equal(getDelivery(take(bob, 9).screen()), undefined);
  assert.equal(getDelivery(bob.act({ type: "sent", how: "shared" }).reload().screen()), "shared");
  assert.equal(getDelivery(take(bob.paste(link), 9).screen()), undefined);
  bob.act({ type: "sent", how: "copied" }).go(-1);
  assert.equal(board(bob), "You are Bob. You took 9, leaving 18. Sent. Waiting for Alice.");
});

test("a link that is shared before the first move makes the friend wait for it", () => {
  const bob = openTab(linkFrom(openTab("#n=36&opponent=friend&you=alice")));
  assert.equal(board(take(bob, 9)), "You are Bob. Waiting for Alice.");
  assert.equal(linkFrom(openTab("#n=36&opponent=friend&coach=1")), "#n=36&opponent=friend&coach=1");
});

test("without `you` both sides play on one screen, and against the computer it means nothing", () => {
  const both = take(take(openTab("#n=36&opponent=friend&moves=9"), 3), 4);
  assert.equal(board(both), "Alice took 4, leaving 20. Bob’s turn.");
  assert.equal(openTab("#n=36&you=bob").hash(), "#n=36");
  assert.equal(openTab("#opponent=friend&YOU=Bob.").hash(), "#n=20&opponent=friend&you=bob");
  assert.match(openTab("#opponent=friend&you=eve").state.linkProblems.join(), /alice or bob/);
});

test("a new game from the same number does not lose the one that a friend has sent", () => {
  const link = "#n=36&opponent=friend&you=alice&moves=9,3";
  const alice = openTab(link);
  alice.act({ type: "start", setup: gameIn(alice).setup });
  assert.equal(alice.act({ type: "undo" }).hash(), link);
});

const GAME = "#n=36&opponent=friend&you=alice&game=abc123";
const send = (tab) => linkFrom(tab.act({ type: "sent", how: "copied" }));
const openOnSameDevice = (tab, link) => openTab(link, tab.storage);
const listMoves = (game) => game.moves.slice(0, game.cursor).map(({ subtract }) => subtract);

test("the link that you sent, and one that you have answered, open the game as it stands", () => {
  const alice = take(openTab(GAME), 9);
  const first = send(alice);
  assert.equal(first, "#n=36&opponent=friend&you=bob&game=abc123&moves=9");
  const waiting = "You are Alice. You took 9, leaving 27. Waiting for Bob.";
  assert.equal(board(openOnSameDevice(alice, first)), waiting);
  assert.equal(board(openOnSameDevice(alice, first.toUpperCase())), waiting);

  const bob = take(openTab(first), 3);
  assert.match(board(openOnSameDevice(bob, first)), /You took 3, leaving 24. Now send it/);
  send(bob);
  assert.match(board(openOnSameDevice(bob, first)), /You took 3, leaving 24. Waiting for Alice/);
});

test("whichever links either friend opens, in any tab, they keep their side and there is one game", () => {
  const kinds = ["open", "paste", "move", "move", "send", "send", "undo", "redo", "back", "reload"];
  const step = fc.tuple(fc.nat(1), fc.constantFrom(...kinds), fc.nat(50), fc.nat(50));
  let longest = 0;
  const property = fc.property(fc.array(step, { minLength: 150, maxLength: 150 }), (steps) => {
    const alice = take(openTab(GAME), 1);
    const links = [send(alice)];
    const tabsOf = [[alice], [openTab(links[0])]];
    /** The game by the test's own count: the moves that were sent, and how many each friend knows. */
    const sent = [1];
    const known = [1, 1];

    for (const [friend, kind, tabPlace, pick] of steps) {
      const tabs = tabsOf[friend];
      // As in a browser, an old tab hears of the others' changes before it is used.
      let tab = tabs[tabPlace % tabs.length].refresh();
      const link = links.at(pick % 2 ? -1 : pick % links.length);
      const game = gameIn(tab);
      if (kind === "open") {
        tab = openOnSameDevice(tab, link);
        tabs.push(tab);
      }
      if (kind === "paste") tab.paste(link);
      if (kind === "open" || kind === "paste") {
        known[friend] = Math.max(known[friend], readLink(link).game.cursor);
      }
      if (kind === "move" && !isOver(game)) {
        const divisors = divisorsOf(getPiles(game)[0]);
        take(tab, divisors[pick % divisors.length]);
      }
      if (kind === "undo" || kind === "redo") tab.act({ type: kind });
      if (kind === "back") tab.go(-1);
      if (kind === "reload") tab.reload();
      tab.act({ type: "catchUp" });

      const moves = listMoves(gameIn(tab));
      if (kind === "send" && isWaiting(gameIn(tab))) {
        links.push(send(tab));
        if (moves.length > sent.length) sent.push(moves.at(-1));
        known[friend] = moves.length;
      }
      const mayHaveUnsent = known[friend] % 2 === friend;
      assert.equal(gameIn(tab).setup.you, ["alice", "bob"][friend]);
      assert.deepEqual(moves.slice(0, known[friend]), sent.slice(0, known[friend]));
      assert.ok(moves.length <= known[friend] + Number(mayHaveUnsent));
    }
    longest = Math.max(longest, sent.length);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
  assert.ok(longest >= 5, `the longest game had ${longest} moves`);
});

test("a tab that has not heard of a move in another tab cannot make a second one", () => {
  const stale = openTab(GAME);
  send(take(openOnSameDevice(stale, GAME), 9));
  assert.equal(take(stale, 4).act({ type: "undo" }).hash(), `${GAME}&moves=9`);
});

test("both friends' rematch is one game, and asking again goes on with it", () => {
  const alice = take(openTab("#n=2&opponent=friend&you=alice&game=abc123"), 1);
  const last = send(alice);
  const rematch = (tab) => tab.act({ type: "start", setup: makeRematch(gameIn(tab).setup) });
  const bob = rematch(openTab(last));
  assert.equal(linkFrom(rematch(alice)), bob.hash());
  assert.doesNotMatch(bob.hash(), /abc123/);
  send(take(bob, 1));
  assert.equal(rematch(openOnSameDevice(bob, last)).hash(), bob.hash());
});

test("a link with a wrong side, start or id does not spoil the real game", () => {
  const alice = take(openTab(GAME), 9);
  const link = send(alice);
  const bob = openTab(alice.hash());
  assert.equal(bob.paste(link).hash(), link);
  send(take(bob, 3));
  bob.paste(link.replace("36", "63").concat(",1,1"));
  assert.match(bob.paste(link.split("23")[0]).state.linkProblems.join(), /six letters or digits/);
  assert.equal(bob.paste(link).hash(), `${link},3`);
});

test("a damaged record loses no more than the moves that it cannot give", () => {
  const records = {
    '{"you":"eve"}': "&moves=9",
    '{"you":"alice","moves":"9,3,5","order":1}': "&moves=9,3",
  };
  for (const [text, moves] of Object.entries(records)) {
    const { storage } = openTab(GAME);
    storage.setItem("divisor-game/2/message-games/game=abc123&n=36", text);
    assert.equal(openTab(`${GAME}&moves=9`, storage).hash(), GAME + moves);
  }
});

test("the device keeps 50 games, and forgets unplayed ones before the oldest", () => {
  const tab = take(openTab(GAME), 9);
  const startGame = () => tab.act({ type: "start", setup: startByMessage(gameIn(tab).setup) });
  const listKept = () => Object.keys(tab.storage).filter((key) => key.includes("message-games"));
  for (let count = 0; count < 60; count++) startGame();
  for (let count = 0; count < 49; count++) take(startGame(), 1);
  assert.deepEqual([listKept().length, listKept().join().includes("abc123")], [50, true]);
  startGame();
  assert.deepEqual([listKept().length, listKept().join().includes("abc123")], [50, false]);
});

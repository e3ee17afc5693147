import assert from "node:assert/strict";
import { test } from "node:test";
import { writeHint } from "../../www/board/advice.ts";
import { listTips } from "../../www/board/instructions.ts";
import { describeTurn, narrateEvents } from "../../www/board/narration.ts";
import { suggestMove } from "../../www/explainer/moves.ts";
import { openSession } from "../support/links.js";

const gameOf = (hash) => openSession(hash).game;

function assertWords(expected, write) {
  const written = Object.keys(expected).map((hash) => [hash, write(gameOf(hash))]);
  assert.deepEqual(Object.fromEntries(written), expected);
}

test("the status tells both players' moves and whose turn it is", () => {
  assertWords(
    {
      "#moves=5,3": "You took 5, leaving 15. The computer took 3, leaving 12. Your turn.",
      "#first=computer&moves=5": "The computer took 5, leaving 15. Your turn.",
      "#n=2&moves=1": "You took 1, leaving 1. The computer cannot move. You win.",
      "#n=2&misere=1&moves=1":
        "You took 1, leaving 1. The computer cannot move. The computer wins.",
      "#n=4,6&opponent=friend&moves=2:3": "Alice took 3 from pile 2, leaving 3. Bob’s turn.",
      "#n=4,6,20000&opponent=friend&you=bob":
        "You are Bob. The piles are 4, 6 and 20,000. Alice’s turn.",
    },
    (game) =>
      [...narrateEvents(game, "onward").map(({ text }) => text), describeTurn(game)].join(" "),
  );
});

test("a hint names the winner, and counts their own moves where they are known", () => {
  assertWords(
    {
      "#n=6": "Subtract 3: you win in 2 moves.",
      "#n=2": "Subtract 1: you win at once.",
      "#n=15": "No move wins. To hold out longest, subtract 3: the computer then wins in 4 moves.",
      "#n=3&misere=1": "Subtract 1: you win in 1 move.",
      "#n=2&misere=1":
        "No move wins. To hold out longest, subtract 1: the computer then wins at once.",
      "#n=2,4&opponent=friend": "Subtract 2 from pile 2: Alice wins in 2 moves.",
      "#n=3&opponent=friend":
        "No move wins. To hold out longest, subtract 1: Bob then wins in 1 move.",
      "#n=2097152": "Subtract 1: you win.",
      "#n=2000003": "No move wins. To play on, subtract 1: the computer then wins.",
    },
    (game) => writeHint(game, suggestMove(game)).sentence,
  );
});

test("a new game says the goal, whom you play and who starts", () => {
  assertWords(
    {
      "#n=20": "Leave 1 to win. Your opponent is the perfect computer. You start.",
      "#misere=1&opponent=easy&first=computer":
        "Leave 1 and you lose. Your opponent is the easy computer. The computer starts.",
      "#n=4,6&opponent=friend":
        "Leave 1 in every pile to win. Alice and Bob take turns. Alice starts.",
      "#min=2&opponent=friend&you=bob":
        "Make the last move to win. Your opponent is Alice. Alice starts.",
    },
    (game) => listTips({ game }, true).join(" "),
  );
});

test("the opponent is named until a person has moved, and the goal stays", () => {
  const move = (n) => `Take away a number that goes exactly into ${n}, but not all of it.`;
  assertWords(
    {
      "#first=computer&moves=5": `${move(15)} Leave 1 to win. Your opponent is the perfect computer.`,
      "#moves=5,3": "Leave 1 to win. Press the counters to see each move.",
      "#moves=5,3,6,3": `${move(3)} Leave 1 to win.`,
    },
    (game) => listTips({ game }, false).join(" "),
  );
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, play } from "../../www/game/game.ts";
import { VARIANTS } from "../../www/game/rules.ts";
import { DEFAULT_SETUP } from "../../www/game/setup.ts";
import { chooseNextStep } from "../../www/play/next-steps.tsx";
import { reviewGame } from "../../www/play/review.ts";
import { describeVerdict, listFindings } from "../../www/play/review-sentences.ts";
import { readLink } from "../support/links.js";
import { seededRandom } from "../support/random.js";
import { divisorsOf, search } from "../support/search.js";

const random = seededRandom(1);
const subtractFrom = (piles, { pile, subtract }) => piles.with(pile, piles[pile] - subtract);

/** A whole game, and each of its positions. Half of the moves keep a win, if there is one. */
function playAtRandom(setup) {
  let game = createGame(setup);
  const positions = [setup.piles];
  for (;;) {
    const piles = positions.at(-1);
    const legal = piles.flatMap((size, pile) =>
      divisorsOf(size, setup.rules.minDivisor).map((subtract) => ({ pile, subtract })),
    );
    if (legal.length === 0) return { game, positions };
    const winning = legal.filter((move) => !search(subtractFrom(piles, move), setup.rules).wins);
    const moves = winning.length > 0 && random() < 0.5 ? winning : legal;
    const move = moves[Math.floor(random() * moves.length)];
    game = play(game, move);
    positions.push(subtractFrom(piles, move));
  }
}

/** Compares each claim of the review with the search, and returns the review. */
function checkReview({ game, positions }) {
  const { rules, opponent, first } = game.setup;
  const review = reviewGame(game);
  const values = positions.map((piles) => search(piles, rules));
  const indexes = [...game.moves.keys()];
  const computer = opponent === "friend" ? null : Number(first === "you");
  const winner = (game.cursor + Number(!rules.misere)) % 2;
  const countTurns = (length, player) =>
    [...Array(length).keys()].filter((index) => index % 2 === player).length;

  const slips = indexes.filter((index) => values[index].wins && values[index + 1].wins);
  const personsSlip = slips.findLast((index) => index % 2 !== computer);
  assert.deepEqual(review.slips, slips);
  assert.deepEqual(
    review.corrections.map(({ index }) => index),
    [...new Set([personsSlip, slips.at(-1)])].filter((index) => index !== undefined),
  );

  const favoured = Number(!values[0].wins);
  const fewest = countTurns(values[0].remoteness, favoured);
  assert.deepEqual(review.perfectPlay, { winner: favoured, moves: fewest });

  const made = countTurns(game.cursor, winner);
  let verdict = { kind: "won" };
  if (favoured === winner && made > fewest) verdict = { kind: "slow", fewest };
  if (favoured === winner && made === fewest && made > 0) verdict = { kind: "fast" };
  if (winner === computer) verdict = { kind: "unwinnable" };
  if (personsSlip !== undefined && (computer === null || winner === computer)) {
    verdict = { kind: "slip", index: personsSlip };
  }
  assert.deepEqual(review.verdict, verdict);
  if (verdict.kind === "unwinnable") assert.equal(favoured, computer);

  const isBest = (index, after) => !after.wins && after.remoteness === values[index].remoteness - 1;
  const astray = indexes.find((index) => index % 2 === winner && !isBest(index, values[index + 1]));
  const hasShortcut = verdict.kind === "slow" && !slips.includes(astray);
  assert.equal(review.shortcut?.index, hasShortcut ? astray : undefined);

  for (const better of [...review.corrections, review.shortcut].filter(Boolean)) {
    const { index, outcome } = better;
    assert.ok(isBest(index, search(subtractFrom(positions[index], better), rules)));
    assert.equal(outcome.movesToWin, countTurns(values[index].remoteness, 0));
  }
  return review;
}

test("every claim of a review agrees with a search of the game, and can be put into words", () => {
  const starts = [[2], [4], [6], [9], [12], [15], [20], [36], [4, 6], [9, 8], [6, 4, 6]];
  const players = [{ first: "you" }, { first: "computer" }, { opponent: "friend" }];
  const seen = new Set();
  for (const rules of VARIANTS) {
    for (const piles of starts.filter((start) => search(start, rules).remoteness > 0)) {
      for (const who of Array(6).fill(players).flat()) {
        const played = playAtRandom({ ...DEFAULT_SETUP, ...who, piles, rules });
        const review = checkReview(played);
        seen.add(review.shortcut ? "shortcut" : review.verdict.kind);
        assert.ok(
          [describeVerdict(played.game, review), ...listFindings(played.game, review)].every(
            Boolean,
          ),
        );
      }
    }
  }
  assert.deepEqual([...seen].sort(), ["fast", "shortcut", "slip", "slow", "unwinnable", "won"]);
});

/** The verdict, the main button and the findings of a link's game. */
function putIntoWords(link) {
  const { game } = readLink(link);
  const review = reviewGame(game);
  const { label } = chooseNextStep(game.setup, review.verdict);
  return [describeVerdict(game, review), label, ...listFindings(game, review)];
}

test("each kind of verdict has its sentences and its next step", () => {
  const reviews = {
    "#n=6&moves=1,1,2,1": [
      "At 4 you took 2, which gave the win away.",
      "Retry the mistake",
      "At 4 you took 2, which gave the win away. Taking 1 was better: it wins in 2 moves.",
    ],
    "#n=2,4&opponent=friend&moves=1:1,2:2,2:1": [
      "At 1 and 4 Bob took 2 from pile 2, which gave the win away.",
      "Retry the mistake",
      "At 1 and 4 Bob took 2 from pile 2, which gave the win away. Taking 1 from pile 2 was better: it wins in 2 moves.",
      "Alice won in 2 moves. With perfect play on both sides, Alice wins in 2.",
    ],
    "#n=3&moves=1,1": [
      "You made no mistake: whoever starts here loses to perfect play.",
      "Let the computer start",
      "No move gave the win away: the computer could force it from the start.",
    ],
    "#n=4&first=computer&moves=1,1,1": [
      "You made no mistake: whoever goes second here loses to perfect play.",
      "Go first this time",
      "No move gave the win away: the computer could force it from the start.",
    ],
    "#n=6&moves=1,1,1,1,1": [
      "You won in 3 moves. It can always be done in 2.",
      "Win in fewer moves",
      "No move gave the win away: you could force it from the start.",
      "You won in 3 moves. With perfect play on both sides, you win in 2. At 6 you took 1. Taking 3 was faster: it wins in 2 moves.",
    ],
    "#n=5&first=computer&moves=1,1,1,1": [
      "You won in 2 moves, as fast as perfect play.",
      "Play another",
      "No move gave the win away: you could force it from the start.",
      "You won in 2 moves. With perfect play on both sides, you win in 2.",
    ],
    "#n=5&opponent=easy&moves=1,2,1": [
      "You won in 2 moves.",
      "Play another",
      "At 4 the computer took 2, which gave the win away. Taking 1 was better: it wins in 2 moves.",
      "You won in 2 moves. With perfect play on both sides, the computer wins in 2.",
    ],
  };
  for (const [link, words] of Object.entries(reviews)) assert.deepEqual(putIntoWords(link), words);
});

test("a win as fast as perfect play is not also called slow", () => {
  const moves = "1:1,1:1,2:7,3:2,1:2,2:1,2:2,3:1,2:2,1:1,2:1,3:1,3:1";
  const { verdict, shortcut } = reviewGame(readLink(`#n=6,14,6&opponent=easy&moves=${moves}`).game);
  assert.deepEqual([verdict, shortcut], [{ kind: "fast" }, null]);
});

test("a game that is too large to count its moves is reviewed without a count", () => {
  const halvings = Array.from({ length: 21 }, (_, index) => 2 ** (20 - index));
  const words = putIntoWords(`#n=${2 ** 21}&opponent=easy&moves=${halvings}`);
  assert.deepEqual(
    [words[0], words.at(-1)],
    [
      "You won in 11 moves.",
      "You won in 11 moves. This game is too large to work out how many moves perfect play takes.",
    ],
  );
});

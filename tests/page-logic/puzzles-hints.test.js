// Hints and answers, held against a search of the game in every position of every puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findUnpaired } from "../../www/explainer/tokens.ts";
import { createGame } from "../../www/game/game.ts";
import { describeHint } from "../../www/puzzles/hint-sentences.ts";
import { listHints } from "../../www/puzzles/hints.ts";
import { listAnswers } from "../../www/puzzles/reasons.ts";
import { ARISING, PUZZLES } from "../support/puzzles.js";
import { canLeave, nextTo, pilesAfter, search } from "../support/search.js";

/** Three lines at the foot of the board on a phone. */
const LONGEST_HINT = 130;

test("every reply to a losing position is listed, with an answer that wins", () => {
  for (const { piles, rules } of ARISING) {
    if (search(piles, rules).wins) continue;
    const answers = listAnswers(piles, rules);
    assert.deepEqual(
      answers.map(({ reply }) => reply),
      nextTo(piles, rules),
    );
    for (const { reply, answer } of answers) {
      const holds = answer
        ? canLeave(reply, answer, rules) && !search(answer, rules).wins
        : rules.misere && nextTo(reply, rules).length === 0;
      assert.ok(holds, `${piles} to ${reply} to ${answer}`);
    }
  }
});

/** Gives a check for each kind of hint, in a position that wins. */
function makeChecks({ piles, rules, isRace }) {
  const next = nextTo(piles, rules);
  const loses = (position) => !search(position, rules).wins;
  const countMoves = (position) => Math.ceil(search(position, rules).remoteness / 2);
  const isRight = (left) =>
    loses(left) && (!isRace || search(left, rules).remoteness < search(piles, rules).remoteness);
  const warnsTruly = ({ hasSlowWin }, options = next) =>
    hasSlowWin === options.some((left) => loses(left) && !isRight(left));

  /** What the wrong choice leaves, if the other is right and only the wrong one allows `reply`. */
  function findWrong({ choices, reply }) {
    const pair = choices.map((choice) => pilesAfter(piles, choice));
    const [right, wrong] = [pair.find(isRight), pair.find((left) => !isRight(left))];
    if (!right || !wrong || !pair.every((left) => canLeave(piles, left, rules))) return null;
    const isReplyTrue = reply
      ? canLeave(wrong, reply, rules) && !canLeave(right, reply, rules)
      : nextTo(wrong, rules).length === 0;
    return isReplyTrue ? wrong : null;
  }

  return {
    pairTokens: (hint) =>
      warnsTruly(hint) &&
      next.every((left) => loses(left) === (findUnpaired(left, rules).length === 0)),
    followRule: (hint) =>
      warnsTruly(hint) &&
      [piles, ...next].every((at) => loses(at) === Boolean(hint.rule.findLosingTrait(at, rules))),
    leaveTarget(hint) {
      const inReach = hint.targets.filter((target) => canLeave(piles, target, rules));
      return (
        hint.targets.every(loses) &&
        inReach.some(isRight) &&
        inReach.length === hint.reachable &&
        warnsTruly(hint, inReach)
      );
    },
    makeWorth({ pile, worth }) {
      const made = next.filter(
        (left) => left[pile] < piles[pile] && search([left[pile]], rules).grundy === worth,
      );
      return made.some(isRight) && made.every(loses);
    },
    trap: (hint) => findWrong(hint) && (hint.reply ? loses(hint.reply) : rules.misere),
    tooSlow: (hint) =>
      findWrong(hint) &&
      !loses(hint.reply) &&
      hint.total === 1 + countMoves(hint.reply) &&
      hint.goal === countMoves(piles) &&
      hint.total > hint.goal,
    answer: (hint) =>
      `${pilesAfter(piles, hint)}` === `${hint.loser}` &&
      canLeave(piles, hint.loser, rules) &&
      isRight(hint.loser) &&
      hint.endsGame === (nextTo(hint.loser, rules).length === 0),
  };
}

test("every hint is true, and fits the board", () => {
  const kinds = new Set();
  for (const position of ARISING) {
    const { piles, rules, isRace } = position;
    if (!search(piles, rules).wins) continue;
    const checks = makeChecks(position);
    const game = createGame({ piles, rules, opponent: "perfect", first: "you" });
    const puzzle = { kind: isRace ? "fast" : "only", piles, rules };
    for (const hint of listHints({ puzzle, game, phase: "playing" })) {
      const sentence = describeHint(hint, piles.length);
      const where = `${JSON.stringify(position)}: ${sentence}`;
      assert.ok(checks[hint.kind](hint), where);
      assert.ok(sentence.length <= LONGEST_HINT, where);
      kinds.add(hint.kind);
    }
  }
  assert.deepEqual([...kinds].sort(), Object.keys(makeChecks(ARISING[0])).sort());
});

test("a child who does what either hint says chooses the right side", () => {
  for (const attempt of PUZZLES.filter(({ puzzle }) => puzzle.kind === "side")) {
    const { piles, rules } = attempt.puzzle;
    const { wins } = search(piles, rules);
    const [first, last] = listHints(attempt);
    const goesFirst =
      first.kind === "findUnpairedToken"
        ? findUnpaired(piles, rules).length > 0
        : first.targets.some((target) => canLeave(piles, target, rules));
    assert.equal(goesFirst, wins, attempt.id);
    assert.deepEqual(
      last,
      wins ? { kind: "goFirst" } : { kind: "goSecond", loser: piles },
      attempt.id,
    );
    assert.ok(describeHint(first, piles.length).length <= LONGEST_HINT, attempt.id);
  }
});

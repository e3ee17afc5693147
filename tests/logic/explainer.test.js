// What the page teaches, held against a search of the game in every position of every puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isWinning } from "divisor-game";
import { moveHints } from "../../www/explainer/hints.ts";
import { answersFrom } from "../../www/explainer/reasons.ts";
import { ideaFor, rulesOfThumbFor } from "../../www/explainer/rules-of-thumb.ts";
import { tokensOf, tokensSentence } from "../../www/explainer/tokens.ts";
import { newGame } from "../../www/game/game.ts";
import { CLASSIC, NO_ONES, VARIANTS } from "../../www/game/rules.ts";
import { attemptAt } from "../../www/puzzles/attempt.ts";
import { addDays } from "../../www/puzzles/dates.ts";
import { CHAPTERS, chapterOf, LADDER_IDS } from "../../www/puzzles/ladder.ts";
import { hintsFor, ideaOf } from "../../www/puzzles/sentences.ts";
import { divisorsOf, search } from "../support/search.js";

const DAYS = Array.from({ length: 378 }, (_, days) => addDays("2026-12-21", days));
const PUZZLES = [...LADDER_IDS, ...DAYS].map((id) => ({ id, ...attemptAt(id) }));
const RULES_OF_THUMB = new Set(
  VARIANTS.flatMap((rules) => [[9], [9, 9]].flatMap((piles) => rulesOfThumbFor(piles, rules))),
);
/** Three lines at the foot of the board on a phone. */
const LONGEST_HINT = 130;

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const after = (piles, pile, subtract) => piles.with(pile, piles[pile] - subtract);
const nextTo = (piles, { minDivisor }) =>
  piles.flatMap((size, pile) => divisorsOf(size, minDivisor).map((x) => after(piles, pile, x)));
const canLeave = (from, to, rules) => nextTo(from, rules).some((next) => `${next}` === `${to}`);

function sizesFrom(pile, rules) {
  const sizes = new Set([pile]);
  for (const size of sizes) for (const [left] of nextTo([size], rules)) sizes.add(left);
  return [...sizes];
}

const positionsOf = ({ piles, rules }) =>
  piles
    .map((pile) => sizesFrom(pile, rules))
    .reduce((starts, sizes) => starts.flatMap((start) => sizes.map((n) => [...start, n])), [[]]);

/** Each position that can arise in these puzzles, once for all that share it. */
function arisingIn(puzzles) {
  const found = new Map();
  for (const { id, puzzle } of puzzles) {
    const [rules, isRace] = [puzzle.rules, puzzle.kind === "fast"];
    for (const piles of positionsOf(puzzle)) {
      found.set(`${piles} ${VARIANTS.indexOf(rules)} ${isRace}`, { id, piles, rules, isRace });
    }
  }
  return [...found.values()];
}

const ARISING = arisingIn(PUZZLES);

test("a rule of thumb is right in every position of each puzzle where it is shown", () => {
  const texts = PUZZLES.map((attempt) => {
    const hints = hintsFor(attempt).map(({ sentence }) => sentence);
    return [...ideaOf(attempt.puzzle), ...hints, chapterOf(attempt.puzzle)?.discovery].join(" ");
  });
  assert.equal(RULES_OF_THUMB.size, 6);
  for (const { sentence, covers, loserBy } of RULES_OF_THUMB) {
    const showing = PUZZLES.filter((_, index) => texts[index].includes(sentence));
    assert.ok(showing.length > 0, sentence);
    for (const { id, piles, rules } of arisingIn(showing)) {
      const isRight = covers(piles, rules) && !loserBy(piles, rules) === search(piles, rules).wins;
      assert.ok(isRight, `${id}, at ${piles}: ${sentence}`);
    }
  }
});

test("so it is beyond the puzzles, where the review shows it", () => {
  for (const rules of [...VARIANTS, { minDivisor: 3, misere: false }]) {
    // No move leaves 1 once ones are forbidden.
    for (const n of upTo(600).slice(rules.minDivisor - 1)) {
      for (const piles of [[n], [n, 96], [n, 24, 10, 64]]) {
        for (const { loserBy } of rulesOfThumbFor(piles, rules)) {
          assert.equal(!loserBy(piles, rules), isWinning(piles, rules), `${piles}`);
        }
      }
    }
  }
});

test("only several piles under misère have no short rule, and their idea says so", () => {
  for (const { id, puzzle } of PUZZLES) {
    const isUnruly = puzzle.piles.length > 1 && puzzle.rules.misere;
    assert.equal(/no short rule for this game/.test(ideaOf(puzzle).join()), isUnruly, id);
    if (puzzle.piles.length > 2) assert.doesNotMatch(ideaOf(puzzle).join(), /two piles/i, id);
  }
});

test("a pile is worth its halvings, but for the exceptions that the idea lists", () => {
  const halvings = (n) => (n % 2 ? 0 : 1 + halvings(n / 2));
  for (const n of upTo(300)) assert.equal(search([n], CLASSIC).grundy, halvings(n));
  const [last, exceptions] = /Up to (\d+) they are (.*)/
    .exec(ideaFor([4, 30], NO_ONES)[0])
    .slice(1);
  const listed = exceptions.split(";").flatMap((clause) => {
    const [worth, ...piles] = numbersIn(clause).reverse();
    return piles.map((pile) => [pile, worth]);
  });
  for (const n of upTo(Number(last))) {
    assert.equal(new Map(listed).get(n) ?? halvings(n), search([n], NO_ONES).grundy, `${n}`);
  }
  assert.doesNotMatch(ideaFor([4, Number(last) + 1], NO_ONES)[0], /halved/);
});

test("the chapters' other claims hold", () => {
  const [, , races, , , , wild] = CHAPTERS;
  for (const { piles, rules } of races.puzzles) {
    assert.ok(piles[0] % 2 === 0 && !search([piles[0] - 1], rules).wins);
  }
  const biggestIsSlower = ({ piles, rules }) =>
    search(
      nextTo(piles, rules).findLast((next) => !search(next, rules).wins),
      rules,
    ).remoteness >= search(piles, rules).remoteness;
  assert.ok(races.puzzles.some(biggestIsSlower));
  for (const n of upTo(60).filter((n) => divisorsOf(n).length === 1)) {
    assert.ok(search([n], wild.puzzles[0].rules).wins, `never leave the prime ${n}`);
  }
});

test("tokens add up to each pile's worth, and say who can win", () => {
  for (const { piles, rules } of ARISING) {
    if (piles.length === 1 || rules.misere) continue;
    const worths = tokensOf(piles, rules).map((all) =>
      all.reduce((sum, { size }) => sum + size, 0),
    );
    assert.deepEqual(
      worths,
      piles.map((pile) => search([pile], rules).grundy),
    );
    assert.equal(/can win/.test(tokensSentence(piles, rules)), search(piles, rules).wins);
  }
  assert.equal(
    tokensSentence([12, 20, 8], CLASSIC),
    "A 2 and a 1 have no partner, so you can win. Leave every token in a pair.",
  );
  assert.match(tokensSentence([256, 3], CLASSIC, "Bob"), /^An 8 has no partner, so Bob can win/);
});

test("every reply to a losing position is listed, with an answer that wins", () => {
  for (const { piles, rules } of ARISING) {
    if (search(piles, rules).wins) continue;
    const told = answersFrom(piles, rules).map((sentence) => sentence.split(", you "));
    assert.deepEqual(
      told.map(([reply]) => numbersIn(reply)),
      nextTo(piles, rules),
    );
    for (const [reply, answer] of told) {
      const holds = answer.startsWith("leave")
        ? canLeave(numbersIn(reply), numbersIn(answer), rules) &&
          !search(numbersIn(answer), rules).wins
        : rules.misere && nextTo(numbersIn(reply), rules).length === 0;
      assert.ok(holds, `${piles}: ${reply}, you ${answer}`);
    }
  }
});

/** Whether a hint is true, by its kind. `isRight` says whether a position is one to leave. */
function isTrue({ sentence, pile, subtract }, { piles, rules }, isRight) {
  const match = (pattern) => pattern.exec(sentence)?.slice(1);
  if (subtract) return isRight(after(piles, pile, subtract));
  const [losers] = match(/left with (.*) loses\./) ?? match(/loses: (.*)/) ?? [];
  if (losers) {
    const positions = piles.length > 1 ? losers.split(";") : losers.match(/\d+/g);
    return positions.every((name) => !search(numbersIn(name), rules).wins);
  }
  const [worth] = match(/^Make pile \d worth (\d)/) ?? [];
  if (worth) {
    const made = nextTo(piles, rules).filter(
      (next) => next[pile] < piles[pile] && search([next[pile]], rules).grundy === Number(worth),
    );
    return made.length > 0 && made.some(isRight) && made.every((next) => !search(next, rules).wins);
  }
  const [either, left, length] =
    match(
      /^Subtract (.* or .*)\. The \w+ one (?:lets .* leave you (.*), (?:which loses|and you need (\d+)))?/,
    ) ?? [];
  if (!either) {
    return rulesOfThumbFor(piles, rules).some(
      (rule) => rule.sentence === sentence || /^Tokens/.test(sentence),
    );
  }
  const [[x, ...from], [y, pileOfY = 1]] = either.split(" or ").map(numbersIn);
  const pair = [after(piles, (from[0] ?? pileOfY) - 1, x), after(piles, pileOfY - 1, y)];
  const [right, wrong] = [pair.find(isRight), pair.find((next) => !isRight(next))];
  if (!right || !wrong) return false;
  if (!left) return nextTo(wrong, rules).length === 0;
  const { wins, remoteness } = search(numbersIn(left), rules);
  return (
    canLeave(wrong, numbersIn(left), rules) &&
    !canLeave(right, numbersIn(left), rules) &&
    (length ? wins && Math.ceil(remoteness / 2) === Number(length) : !wins)
  );
}

test("every hint is true, and fits the board", () => {
  for (const position of ARISING) {
    const { piles, rules, isRace } = position;
    const { wins, remoteness } = search(piles, rules);
    if (!wins) continue;
    const isRight = (next) =>
      !search(next, rules).wins && (!isRace || search(next, rules).remoteness < remoteness);
    for (const hint of moveHints(newGame({ piles, rules }), isRace)) {
      const where = `${JSON.stringify(position)}: ${hint.sentence}`;
      assert.ok(isTrue(hint, position, isRight), where);
      assert.ok(hint.sentence.length <= LONGEST_HINT, where);
    }
  }
});

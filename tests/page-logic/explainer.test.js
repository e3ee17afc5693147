// The rules and chapters that the page teaches, held against a search of the game in every position
// of every puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isWinning } from "divisor-game";
import { describeRuleOfThumb, explainWhoWins } from "../../www/explainer/rule-sentences.ts";
import {
  findRulesOfThumb,
  findWorthRule,
  WILD_EXCEPTIONS,
} from "../../www/explainer/rules-of-thumb.ts";
import { describeTokens, findUnpaired, splitIntoTokens } from "../../www/explainer/tokens.ts";
import { createGame } from "../../www/game/game.ts";
import { CLASSIC, MISERE, NO_ONES, VARIANTS, WILD } from "../../www/game/rules.ts";
import { judgePhase } from "../../www/puzzles/attempt.ts";
import { CHAPTERS, findChapterCovering, findOwnChapter } from "../../www/puzzles/ladder.ts";
import { describeNote } from "../../www/puzzles/note-sentences.ts";
import { chooseNote } from "../../www/puzzles/notes.ts";
import { explainPuzzle } from "../../www/puzzles/sentences.ts";
import { say } from "../../www/words/say.ts";
import { ARISING, arisingIn, PUZZLES } from "../support/puzzles.js";
import { canLeave, isPrime, nextTo, search } from "../support/search.js";

const RULES_OF_THUMB = new Set(
  VARIANTS.flatMap((rules) => [[9], [9, 9]].flatMap((piles) => findRulesOfThumb(piles, rules))),
);
const FROM_THREE = { minDivisor: 3, misere: false };

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const halvings = (n) => (n % 2 ? 0 : 1 + halvings(n / 2));
const isRuleRight = (rule, piles, rules) =>
  rule.covers(piles, rules) && !rule.findLosingTrait(piles, rules) === search(piles, rules).wins;

test("a rule of thumb is right in every position of each puzzle where it is shown", () => {
  assert.equal(RULES_OF_THUMB.size, 6);
  for (const rule of RULES_OF_THUMB) {
    const sentence = describeRuleOfThumb(rule);
    const showing = PUZZLES.filter(({ puzzle }) => explainPuzzle(puzzle).includes(sentence));
    assert.ok(showing.length > 0, rule.name);
    for (const { id, piles, rules } of arisingIn(showing)) {
      assert.ok(isRuleRight(rule, piles, rules), `${id}, at ${piles}: ${rule.name}`);
    }
  }
});

test("so it is beyond the puzzles, where the review shows it", () => {
  for (const rules of [...VARIANTS, FROM_THREE]) {
    // No move leaves 1 once ones are forbidden.
    for (const n of upTo(600).slice(rules.minDivisor - 1)) {
      for (const piles of [[n], [n, 96], [n, 24, 10, 64]]) {
        for (const { findLosingTrait } of findRulesOfThumb(piles, rules)) {
          assert.equal(!findLosingTrait(piles, rules), isWinning(piles, rules), `${piles}`);
        }
      }
    }
  }
});

test("only several piles under misère have no short rule, and their idea says so", () => {
  for (const { id, puzzle } of PUZZLES) {
    const isUnruly = puzzle.piles.length > 1 && puzzle.rules.misere;
    const paragraphs = explainPuzzle(puzzle);
    assert.equal(paragraphs.includes(say("explainer-no-rule", { misere: true })), isUnruly, id);
    assert.equal(paragraphs.includes(say("explainer-no-tokens-in-misere")), isUnruly, id);
    if (puzzle.piles.length > 2)
      assert.ok(!paragraphs.includes(say("explainer-rule-equal-worth")), id);
  }
});

test("where there is no short rule, the idea says what having no move means", () => {
  for (const rules of [FROM_THREE, { ...FROM_THREE, misere: true }]) {
    const [, told] = /has no move (wins|loses)/.exec(explainWhoWins([6], rules).join());
    assert.equal(told === "wins", search([3], rules).wins);
  }
});

test("the rule for a pile's worth is true of every pile up to the largest that it is given for", () => {
  const kinds = new Set();
  for (const rules of [CLASSIC, NO_ONES, FROM_THREE]) {
    for (const largest of [12, 30, 31, 300]) {
      const { kind, evenPiles } = findWorthRule([4, largest], rules);
      kinds.add(kind);
      if (kind === "definition") continue;
      for (const n of upTo(largest)) {
        const listed = n % 2 ? 0 : evenPiles?.findIndex((piles) => piles.includes(n));
        assert.equal(
          kind === "list" ? listed : halvings(n),
          search([n], rules).grundy,
          `${kind}: ${n}`,
        );
      }
    }
  }
  assert.deepEqual([...kinds], ["halving", "list", "definition"]);
});

test("the wild rule, as its sentence puts it, is true from 1 to its limit", () => {
  const { largest, winners, losers } = WILD_EXCEPTIONS;
  for (const n of upTo(largest)) {
    const loses =
      (isPrime(n / 2) && !winners.includes(n)) ||
      (n % 2 === 1 && n !== 1 && !isPrime(n) && !isPrime(n / 3)) ||
      losers.includes(n);
    assert.equal(loses, !search([n], WILD).wins, `${n}`);
  }
});

test("a rule's numbers stand in their places in its sentence", () => {
  const paragraphs = [
    [[9], NO_ONES],
    [[9], MISERE],
    [[9], WILD],
  ].map((game) => explainWhoWins(...game)[1]);
  assert.deepEqual(paragraphs, [
    "Odd numbers lose. So do 2, 8, 32, 128 and so on (keep multiplying by 4). All other numbers win.",
    "With one pile, 1 and 3 win and 2 loses. From 4 up, odd numbers lose and even numbers win.",
    "Up to 500, twice a prime loses, except 6 and 34. An odd number loses, unless it is 1, a prime or three times a prime. The numbers 9, 32, 51 and 128 also lose. All other numbers win.",
  ]);
  assert.deepEqual(
    [1, 2, 3].map((n) => search([n], MISERE).wins),
    [true, false, true],
  );
  assert.equal(
    explainWhoWins([4, 30], NO_ONES)[0],
    "Nobody may take 1, so halving does not give a pile’s worth. Here are the worths up to 30. Odd piles are worth 0, and so are 2 and 8. A pile of 4, 10, 14, 18, 22, 26 or 30 is worth 1. A pile of 6, 16 or 28 is worth 2. A pile of 12 or 20 is worth 3. A pile of 24 is worth 4.",
  );
});

const winningFrom = (piles, rules) => nextTo(piles, rules).filter((to) => !search(to, rules).wins);
const isWorthHalvings = (piles, rules) =>
  piles.every((n) => search([n], rules).grundy === halvings(n)) && !rules.misere;
const doTokensTell = (piles, rules) =>
  (piles.reduce((sum, n) => sum ^ halvings(n), 0) !== 0) === search(piles, rules).wins;
const mayTakeOne = (rules) => canLeave([4], [3], rules);

/** Whether a puzzle lets the visitor go on after leaving `piles` for the computer. */
const isAccepted = (piles, rules) =>
  judgePhase(
    { kind: "only" },
    createGame({ piles, rules, opponent: "perfect", first: "computer" }),
  ) !== "lost";

/** What each of the chapters' own messages says of a position. */
const CLAIMS = {
  "puzzles-chapter-divisors-opening": (piles, rules) =>
    !search([1], rules).wins && piles.length === 1,
  "puzzles-chapter-divisors-discovery": ([n], rules) =>
    !isPrime(n) || `${nextTo([n], rules)}` === `${n - 1}`,
  "puzzles-chapter-who-wins-opening": (_, rules) => !search([5], rules).wins,
  "puzzles-chapter-fast-opening": ([n], rules) =>
    n % 2 === 1 || `${winningFrom([n], rules)[0]}` === `${n - 1}`,
  "puzzles-chapter-fast-discovery": (_, rules) =>
    search(winningFrom([24], rules).at(-1), rules).remoteness >= search([24], rules).remoteness,
  "puzzles-chapter-no-ones-opening": (_, rules) => !mayTakeOne(rules),
  "puzzles-chapter-misere-opening": (_, rules) => mayTakeOne(rules) && search([1], rules).wins,
  "puzzles-chapter-piles-opening": (piles, rules) =>
    piles.length === 2 && isWorthHalvings(piles, rules) && doTokensTell(piles, rules),
  "puzzles-chapter-piles-discovery": (piles, rules) =>
    isWorthHalvings(piles, rules) || !mayTakeOne(rules),
  "puzzles-chapter-wild-opening": (piles, rules) =>
    !mayTakeOne(rules) &&
    search([1], rules).wins &&
    !winningFrom(piles, rules).flat().some(isPrime),
  "puzzles-chapter-summit-opening": (piles, rules) =>
    piles.length === 3 && doTokensTell(piles, rules),
  "puzzles-chapter-summit-discovery": (piles, rules) =>
    isAccepted(piles, rules) === !search(piles, rules).wins,
};

test("a chapter's words are true in every position of each puzzle that shows them or leads to them", () => {
  for (const chapter of CHAPTERS) {
    const { opening, discovery, rule, covers, puzzles } = chapter;
    const claims = [[opening, CLAIMS[opening], puzzles[0]]];
    if (discovery) claims.push([discovery, CLAIMS[discovery], puzzles.at(-1)]);
    if (rule) claims.push([rule.name, (...game) => isRuleRight(rule, ...game), puzzles.at(-1)]);
    for (const [name, holds, showing] of claims) {
      assert.ok(holds, `CLAIMS has no check for ${name}`);
      const readers = PUZZLES.filter(
        ({ puzzle }) =>
          puzzle === showing ||
          covers(puzzle.piles, puzzle.rules) ||
          (!findOwnChapter(puzzle) && findChapterCovering(puzzle) === chapter),
      );
      for (const { id, piles, rules } of arisingIn(readers)) {
        assert.ok(holds(piles, rules), `${id}, at ${piles}: ${name}`);
      }
    }
  }
});

test("a puzzle of several piles warns before the first move exactly if halving would mislead", () => {
  for (const attempt of PUZZLES.filter(({ puzzle }) => puzzle.piles.length > 1)) {
    const { id, puzzle } = attempt;
    const misleads = arisingIn([attempt]).some(({ piles, rules }) => !doTokensTell(piles, rules));
    const note = chooseNote(attempt);
    const method = puzzle.rules.misere ? "worths" : "halving";
    assert.equal(note.failingMethod ?? null, misleads ? method : null, id);
    assert.ok(describeNote(note).length <= 130, id);
  }
});

test("tokens add up to each pile's worth, and say who can win", () => {
  for (const { piles, rules } of ARISING) {
    if (piles.length === 1 || rules.misere) continue;
    const worths = splitIntoTokens(piles, rules).map((all) =>
      all.reduce((sum, { size }) => sum + size, 0),
    );
    assert.deepEqual(
      worths,
      piles.map((pile) => search([pile], rules).grundy),
    );
    assert.equal(findUnpaired(piles, rules).length > 0, search(piles, rules).wins);
  }
  assert.equal(
    describeTokens([12, 20, 8], CLASSIC, "you"),
    "A 2 and a 1 have no partner, so you can win. Leave every token in a pair.",
  );
  assert.match(describeTokens([256, 3], CLASSIC, "bob"), /^An 8 has no partner, so Bob can win/);
  assert.equal(
    describeTokens([4, 12], CLASSIC, "computer"),
    "No token is left over, so the computer cannot force a win.",
  );
});

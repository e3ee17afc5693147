// Every puzzle, held to its kind by a search that takes nothing from the engine.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { computerMove } from "divisor-game";
import { getPiles, isComputersTurn, play } from "../../www/game/game.ts";
import { judgePhase, loadAttempt } from "../../www/puzzles/attempt.ts";
import { addDays, isDate } from "../../www/puzzles/dates.ts";
import { listHints } from "../../www/puzzles/hints.ts";
import { findChapterCovering, LADDER } from "../../www/puzzles/ladder.ts";
import { describeNote } from "../../www/puzzles/note-sentences.ts";
import { chooseNote } from "../../www/puzzles/notes.ts";
import { describeGoal } from "../../www/puzzles/sentences.ts";
import { applyStep } from "../../www/puzzles/steps.ts";
import { say } from "../../www/words/say.ts";
import { canLeave, divisorsOf, isPrime, nextTo, pilesAfter, search } from "../support/search.js";

const NUMBERS = LADDER.map((_, index) => String(index + 1));
const TEN_YEARS = Array.from({ length: 3653 }, (_, days) => addDays("2026-01-01", days));

const puzzleOf = (id) => loadAttempt(id).puzzle;
const attemptOf = ({ id, record }) => loadAttempt(id, record);
const writeNote = (attempt) => describeNote(chooseNote(attempt));
const stepped = ({ id, record }, step) => ({ id, record: applyStep(id, record, step) });

function described(id) {
  const { kind, piles, rules } = puzzleOf(id);
  return `${kind} ${piles}${rules.minDivisor > 1 ? " no ones" : ""}${rules.misere ? " misère" : ""}`;
}

function movesFrom(piles, rules) {
  return piles.flatMap((size, pile) =>
    divisorsOf(size, rules.minDivisor).map((subtract) => {
      const after = piles.with(pile, size - subtract);
      return { pile, subtract, after, left: search(after, rules) };
    }),
  );
}

const winningFrom = (piles, rules) => movesFrom(piles, rules).filter(({ left }) => !left.wins);
const fewestMoves = ({ piles, rules }) => Math.ceil(search(piles, rules).remoteness / 2);

const isSameMove = (a, b) => a.pile === b.pile && a.subtract === b.subtract;

function checkLosingMove({ kind, reply }, left, rules, where) {
  const isTrue = reply
    ? canLeave(left, reply, rules) && !search(reply, rules).wins
    : nextTo(left, rules).length === 0;
  assert.ok(kind === "losingMove" && isTrue, where);
}

/** Whether the computer's slowest defence from `left` is `reply`, with that many moves to go. */
const isOutlook = (left, { reply, movesNeeded }, rules) =>
  canLeave(left, reply, rules) &&
  search(reply, rules).remoteness === search(left, rules).remoteness - 1 &&
  movesNeeded === fewestMoves({ piles: reply, rules });

const TRAITS = {
  odd: (n) => n % 2 === 1,
  twicePrime: (n) => isPrime(n / 2),
  wildOdd: (n) => n % 2 === 1 && !isPrime(n) && !isPrime(n / 3),
};

function isReasonTrue(note, { game, puzzle: { rules } }) {
  if (note.kind === "faster") {
    const { piles, played, afterPlayed, slower, afterSlower } = note;
    const [left, other] = [played, slower].map((move) => pilesAfter(piles, move));
    return (
      game.moves.some(
        ({ after }, at) => at % 2 === 0 && `${getPiles(game, at)} ${after}` === `${piles} ${left}`,
      ) &&
      (afterPlayed ? isOutlook(left, afterPlayed, rules) : nextTo(left, rules).length === 0) &&
      canLeave(piles, other, rules) &&
      !search(other, rules).wins &&
      isOutlook(other, afterSlower, rules) &&
      afterSlower.movesNeeded > (afterPlayed?.movesNeeded ?? 0)
    );
  }
  const { kind, loser, wentSecond = false, worths, trait, answers } = note;
  if (wentSecond !== (game.setup.first === "computer")) return false;
  if (`${loser}` !== `${getPiles(game, wentSecond ? 0 : 1)}` || search(loser, rules).wins)
    return false;
  if (kind === "noMove") return nextTo(loser, rules).length === 0;
  if (kind === "worths") return `${worths}` === `${loser.map((n) => search([n], rules).grundy)}`;
  return answers.length === nextTo(loser, rules).length && (TRAITS[trait]?.(loser[0]) ?? true);
}

/** Tries every step that the visitor has on the way to one solution, and gives the solved state. */
function solveTryingEverything(id) {
  const puzzle = puzzleOf(id);
  const { kind, piles, rules } = puzzle;
  let state = { id, record: {} };
  if (kind === "side") {
    const [right, wrong] = search(piles, rules).wins ? ["you", "computer"] : ["computer", "you"];
    const slipped = stepped(state, { type: "side", first: wrong });
    assert.equal(attemptOf(slipped).phase, "lost", id);
    assert.deepEqual(chooseNote(attemptOf(slipped)), {
      kind: "wrongSide",
      wentSecond: wrong === "computer",
    });
    state = stepped(state, { type: "side", first: right });
  }
  for (let made = 0; ; ) {
    const attempt = attemptOf(state);
    const { game, phase } = attempt;
    if (phase !== "playing") return state;
    if (isComputersTurn(game)) {
      const choice = computerMove(getPiles(game), rules);
      state = stepped(state, { type: "reply", game, choice });
      continue;
    }
    made++;
    const hints = listHints(attempt);
    const race = hints.find(({ kind }) => kind === "tooSlow");
    const right = movesFrom(getPiles(game), rules).filter((choice) => {
      const played = play(game, choice);
      const tried = { puzzle, game: played, phase: judgePhase(puzzle, played) };
      const takes = made + Math.floor(choice.left.remoteness / 2);
      const where = `${id}: ${getPiles(game)} to ${choice.after}`;
      const isSlow = kind === "fast" && takes > fewestMoves(puzzle);
      const slip = choice.left.wins ? "lost" : isSlow && "slow";
      const onward = movesFrom(choice.after, rules).length > 0 ? "playing" : "solved";
      assert.equal(tried.phase, slip || onward, where);
      if (slip === "lost") checkLosingMove(chooseNote(tried), choice.after, rules, where);
      const totals = { total: takes, goal: fewestMoves(puzzle) };
      if (slip === "slow")
        assert.deepEqual(chooseNote(tried), { kind: "slowMove", ...totals }, where);
      // A hint counts the moves already made, as the note after the slow move does.
      if (slip === "slow" && race?.choices.some((other) => isSameMove(other, choice)))
        assert.deepEqual({ total: race.total, goal: race.goal }, totals, where);
      return !slip;
    });
    const move = hints.at(-1);
    const isHinted = (other) => isSameMove(other, move);
    assert.ok(right.some(isHinted), id);
    // Where there is a choice, not the move that the engine has in mind.
    const choice = right.find((other) => !isHinted(other)) ?? move;
    state = stepped(state, { type: "move", game, choice });
  }
}

function holdToKind(id) {
  const puzzle = puzzleOf(id);
  const { kind, piles, rules } = puzzle;
  const state = solveTryingEverything(id);
  const attempt = attemptOf(state);
  assert.equal(attempt.phase, "solved", id);
  assert.deepEqual([state.record.solved, state.record.helped], [1, undefined], id);
  // The room on a finished board.
  assert.ok(writeNote(attempt).length <= 200, writeNote(attempt));
  const note = chooseNote(attempt);
  if (note.kind !== "discovery")
    assert.ok(isReasonTrue(note, attempt), `${id}: ${JSON.stringify(note)}`);
  if (kind === "fast" && isDate(id)) assert.equal(note.kind, "faster", id);
  if (kind !== "side") assert.ok(movesFrom(piles, rules).length > 1, id);
  if (kind === "only") assert.equal(winningFrom(piles, rules).length, 1, id);
  if (kind === "fast") {
    assert.equal(
      describeGoal(attempt),
      say("puzzles-goal-fast", { moves: fewestMoves(puzzle) }),
      id,
    );
    assert.equal(Math.ceil(attempt.game.cursor / 2), fewestMoves(puzzle), id);
  }
}

/** How long the best defence makes a visitor take who always picks from the winning moves so. */
function movesByHabit(piles, rules, pick, known = new Map()) {
  if (!known.has(`${piles}`)) {
    const move = pick(winningFrom(piles, rules).sort((a, b) => a.subtract - b.subtract));
    const replies = move ? movesFrom(move.after, rules) : [];
    const rest = replies.map(({ after }) => movesByHabit(after, rules, pick, known));
    known.set(`${piles}`, move ? 1 + Math.max(0, ...rest) : 0);
  }
  return known.get(`${piles}`);
}

test("every ladder puzzle can be solved, and is what its kind promises", () => {
  for (const id of NUMBERS) holdToKind(id);
});

test("so can ten years of daily puzzles", () => {
  const oneOfEach = new Map(TEN_YEARS.map((date) => [described(date), date]));
  assert.equal(oneOfEach.size, 378);
  for (const date of oneOfEach.values()) holdToKind(date);
});

test("a solved daily puzzle says why, and names the chapter that covers it", () => {
  const told = {
    "2026-12-26": ["The summit", /3, 4 and 12, worth 0, 2 and 2\. Every token is in a pair/],
    "2026-12-28": [
      "Winning fast",
      /^At 144 you took 3\. .* leaves 140, and you need 9 more .* take 9 instead.* 130, and you need 10 more/,
    ],
    "2027-01-02": [
      undefined,
      /leaves 10 and 7, you leave 5 and 7\. Press “The idea” to see all 6 replies/,
    ],
    "2027-01-08": [
      "The wild one",
      /58, which is twice a prime\. .* 29, you cannot move, and win\.$/,
    ],
    "2027-01-13": [undefined, /3 and 15, each worth 0\. Any reply makes a pile worth more/],
    "2027-01-15": ["No ones", /^Your first move left the computer with 105, which is odd\./],
  };
  for (const [date, [title, reason]] of Object.entries(told)) {
    assert.match(writeNote(attemptOf(solveTryingEverything(date))), reason);
    const chapter = findChapterCovering(puzzleOf(date));
    assert.equal(chapter && say(chapter.title), title, date);
  }
});

test("a daily puzzle leads to no chapter whose advice would lose it", () => {
  for (const date of ["2027-01-09", "2027-04-07"]) {
    assert.equal(findChapterCovering(puzzleOf(date)), undefined, date);
  }
});

test("a chapter ends with what was discovered", () => {
  assert.match(writeNote(attemptOf(solveTryingEverything("4"))), /^A prime, like 3, 5 or 7/);
});

test("no daily puzzle comes round again within a year, or is on the ladder", () => {
  const lastSeen = new Map();
  const ladder = new Set(NUMBERS.map(described));
  for (const [day, date] of TEN_YEARS.entries()) {
    const puzzle = described(date);
    assert.ok(day - (lastSeen.get(puzzle) ?? -Infinity) > 366 && !ladder.has(puzzle), date);
    lastSeen.set(puzzle, day);
  }
});

test("a daily Win in N defeats the habits of the smallest and of the largest winning move", () => {
  const races = TEN_YEARS.slice(0, 378).filter((date) => puzzleOf(date).kind === "fast");
  assert.equal(races.length, 108);
  for (const date of races) {
    const puzzle = puzzleOf(date);
    for (const end of [0, -1]) {
      const taken = movesByHabit(puzzle.piles, puzzle.rules, (moves) => moves.at(end));
      assert.ok(taken > fewestMoves(puzzle), described(date));
    }
  }
});

test("a daily First or second? goes each way as often", () => {
  const sides = TEN_YEARS.slice(0, 378)
    .map(puzzleOf)
    .filter(({ kind }) => kind === "side");
  const firsts = sides.filter(({ piles, rules }) => search(piles, rules).wins);
  assert.deepEqual([sides.length, firsts.length], [108, 54]);
});

// These are in people's links and saved progress. They must hold in every later release.
test("released numbers and dates open the same puzzles", () => {
  const released = {
    1: "fast 4",
    12: "fast 24",
    13: "fast 36",
    20: "fast 72 no ones",
    24: "fast 12 misère",
    42: "only 18,24 no ones misère",
    "1999-12-31": "only 52 no ones misère",
    "2026-12-25": "only 96 no ones",
    "2027-01-01": "only 6,18 no ones misère",
    "2028-02-29": "only 10,12 no ones",
    "2100-03-01": "fast 160 no ones misère",
  };
  for (const [id, puzzle] of Object.entries(released)) assert.equal(described(id), puzzle);
  const digest = (ids) => createHash("sha256").update(ids.map(described).join()).digest("hex");
  assert.equal(digest(NUMBERS.slice(0, 42)).slice(0, 16), "e74106ae335ded92");
  assert.equal(digest(TEN_YEARS).slice(0, 16), "0022276d1278f610");
});

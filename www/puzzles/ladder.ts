// Links and saved progress name these puzzles by their place, so new ones go at the end.
import {
  EQUAL_WORTH,
  HALVING,
  ODD_OR_POWER,
  PARITY,
  PARITY_FROM_FOUR,
  TWICE_A_PRIME,
} from "../explainer/rules-of-thumb.ts";
import { hasTokens } from "../explainer/tokens.ts";
import { CLASSIC, type GameRules, MISERE, NO_ONES, rulesKey, WILD } from "../game/rules.ts";
import type { Kind, Puzzle } from "./puzzle.ts";

export interface Chapter {
  title: string;
  /** Said before its first move. */
  opening: string;
  /** Said once its last puzzle is solved. */
  discovery: string;
  puzzles: readonly Puzzle[];
}

const ofKind =
  (kind: Kind) =>
  (rules: GameRules, ...piles: number[]): Puzzle => ({ kind, piles, rules });
const [fast, only, side] = [ofKind("fast"), ofKind("only"), ofKind("side")];

export const CHAPTERS: readonly Chapter[] = [
  {
    title: "Divisors",
    opening: "A divisor makes equal rows. Take one row away, and try to be the one to leave 1.",
    discovery: "A prime, like 3, 5 or 7, makes only rows of 1, so its only move is −1.",
    puzzles: [fast(CLASSIC, 4), fast(CLASSIC, 6), fast(CLASSIC, 10), fast(CLASSIC, 14)],
  },
  {
    title: "Who wins?",
    opening: "From some numbers, whoever starts loses to a careful player. Is this one of them?",
    discovery: PARITY.sentence,
    puzzles: [
      side(CLASSIC, 5),
      only(CLASSIC, 8),
      side(CLASSIC, 9),
      side(CLASSIC, 12),
      only(CLASSIC, 16),
    ],
  },
  {
    title: "Winning fast",
    opening:
      "From an even number, taking 1 every time wins, but slowly. The computer will stall all it can.",
    discovery: "The biggest step is not always the fastest. The reply you allow counts too.",
    puzzles: [18, 30, 24, 36, 48].map((n) => fast(CLASSIC, n)),
  },
  {
    title: "No ones",
    opening: "A new rule: nobody may take 1. Which numbers have no move now?",
    discovery: ODD_OR_POWER.sentence,
    puzzles: [
      fast(NO_ONES, 10),
      only(NO_ONES, 20),
      side(NO_ONES, 8),
      only(NO_ONES, 16),
      fast(NO_ONES, 48),
      fast(NO_ONES, 72),
    ],
  },
  {
    title: "Misère",
    opening:
      "Ones are back, but the ending is upside down: whoever cannot move wins. That is called misère.",
    discovery: PARITY_FROM_FOUR.sentence,
    puzzles: [
      only(MISERE, 4),
      side(MISERE, 3),
      side(MISERE, 7),
      fast(MISERE, 12),
      fast(MISERE, 20),
    ],
  },
  {
    title: "Several piles",
    opening: `Two piles, and a move takes from either. ${HALVING}. Compare them.`,
    discovery: `${HALVING}. ${EQUAL_WORTH.sentence}`,
    puzzles: [
      side(CLASSIC, 4, 4),
      only(CLASSIC, 4, 7),
      side(CLASSIC, 6, 10),
      only(CLASSIC, 6, 8),
      side(CLASSIC, 8, 12),
      only(CLASSIC, 8, 20),
    ],
  },
  {
    title: "The wild one",
    opening: "No ones, and whoever cannot move wins. So never leave a prime.",
    discovery: `Odd or even is no longer enough. ${TWICE_A_PRIME.sentence}`,
    puzzles: [
      only(WILD, 6),
      side(WILD, 10),
      side(WILD, 15),
      only(WILD, 24),
      only(WILD, 42),
      fast(WILD, 60),
    ],
  },
  {
    title: "The summit",
    opening:
      "Three piles! Split each one’s worth into tokens, such as 3 into a 2 and a 1. Do they all pair off?",
    discovery: "One idea solved them all: a position wins if some move leaves one that loses.",
    puzzles: [
      side(CLASSIC, 4, 6, 8),
      only(CLASSIC, 6, 12, 16),
      fast(CLASSIC, 120),
      only(NO_ONES, 16, 24),
      only(WILD, 18, 24),
    ],
  },
];

export const LADDER: readonly Puzzle[] = CHAPTERS.flatMap(({ puzzles }) => puzzles);

/** A ladder puzzle's number from 1, as links and saved progress write it. */
export function idOf(puzzle: Puzzle): string {
  return String(LADDER.indexOf(puzzle) + 1);
}

export const LADDER_IDS = LADDER.map(idOf);

/** A daily puzzle is in no chapter. */
export function chapterOf(puzzle: Puzzle): Chapter | undefined {
  return CHAPTERS.find(({ puzzles }) => puzzles.includes(puzzle));
}

/** A puzzle's own chapter. For a daily one, the last chapter whose puzzles are all like it. */
export function chapterTeaching(puzzle: Puzzle): Chapter {
  // Piles add up in one way under all the rules that have Grundy values.
  const topicOf = ({ piles, rules }: Puzzle) =>
    hasTokens(piles, rules) ? "several piles" : rulesKey(rules);
  const isAlike = (other: Puzzle) => topicOf(other) === topicOf(puzzle);
  return (
    chapterOf(puzzle) ?? (CHAPTERS.findLast(({ puzzles }) => puzzles.every(isAlike)) as Chapter)
  );
}

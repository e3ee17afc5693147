// Links and saved progress name these puzzles by number, so add new ones only at the end.
import {
  coverGames,
  EQUAL_WORTH,
  MISERE_PARITY,
  ODD_OR_POWER,
  PARITY,
  type RuleOfThumb,
  TWICE_A_PRIME,
} from "../explainer/rules-of-thumb.ts";
import { CLASSIC, type GameRules, MISERE, NO_ONES, WILD } from "../game/rules.ts";
import type { MessageId } from "../words/say.ts";
import type { Kind, Puzzle } from "./puzzle.ts";

type ChapterMessage = Extract<MessageId, `puzzles-chapter-${string}`>;

export interface Chapter {
  title: ChapterMessage;
  /** Shown before the first move of the chapter's first puzzle. */
  opening: ChapterMessage;
  /** Shown when the chapter's last puzzle is solved, followed by `rule`. */
  discovery?: ChapterMessage;
  rule?: RuleOfThumb;
  /** The games for which all those words are true. tests/page-logic/explainer.test.js checks that. */
  covers: RuleOfThumb["covers"];
  puzzles: readonly Puzzle[];
}

const defineKind =
  (kind: Kind) =>
  (rules: GameRules, ...piles: number[]): Puzzle => ({ kind, piles, rules });
const [fast, only, side] = [defineKind("fast"), defineKind("only"), defineKind("side")];

export const CHAPTERS: readonly Chapter[] = [
  {
    title: "puzzles-chapter-divisors",
    opening: "puzzles-chapter-divisors-opening",
    discovery: "puzzles-chapter-divisors-discovery",
    covers: coverGames(CLASSIC),
    puzzles: [fast(CLASSIC, 4), fast(CLASSIC, 6), fast(CLASSIC, 10), fast(CLASSIC, 14)],
  },
  {
    title: "puzzles-chapter-who-wins",
    opening: "puzzles-chapter-who-wins-opening",
    rule: PARITY,
    covers: PARITY.covers,
    puzzles: [
      side(CLASSIC, 5),
      only(CLASSIC, 8),
      side(CLASSIC, 9),
      side(CLASSIC, 12),
      only(CLASSIC, 16),
    ],
  },
  {
    title: "puzzles-chapter-fast",
    opening: "puzzles-chapter-fast-opening",
    discovery: "puzzles-chapter-fast-discovery",
    covers: coverGames(CLASSIC),
    puzzles: [18, 30, 24, 36, 48].map((n) => fast(CLASSIC, n)),
  },
  {
    title: "puzzles-chapter-no-ones",
    opening: "puzzles-chapter-no-ones-opening",
    rule: ODD_OR_POWER,
    covers: ODD_OR_POWER.covers,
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
    title: "puzzles-chapter-misere",
    opening: "puzzles-chapter-misere-opening",
    rule: MISERE_PARITY,
    covers: MISERE_PARITY.covers,
    puzzles: [
      only(MISERE, 4),
      side(MISERE, 3),
      side(MISERE, 7),
      fast(MISERE, 12),
      fast(MISERE, 20),
    ],
  },
  {
    title: "puzzles-chapter-piles",
    opening: "puzzles-chapter-piles-opening",
    discovery: "puzzles-chapter-piles-discovery",
    rule: EQUAL_WORTH,
    covers: coverGames(CLASSIC, 2),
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
    title: "puzzles-chapter-wild",
    opening: "puzzles-chapter-wild-opening",
    rule: TWICE_A_PRIME,
    covers: TWICE_A_PRIME.covers,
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
    title: "puzzles-chapter-summit",
    opening: "puzzles-chapter-summit-opening",
    discovery: "puzzles-chapter-summit-discovery",
    covers: coverGames(CLASSIC, 3),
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
export function getPuzzleId(puzzle: Puzzle): string {
  return String(LADDER.indexOf(puzzle) + 1);
}

export const LADDER_IDS = LADDER.map(getPuzzleId);

/** A daily puzzle is in no chapter. */
export function findOwnChapter(puzzle: Puzzle): Chapter | undefined {
  return CHAPTERS.find(({ puzzles }) => puzzles.includes(puzzle));
}

/** The last chapter whose words are true of a puzzle, if there is one. */
export function findChapterCovering({ piles, rules }: Puzzle): Chapter | undefined {
  return CHAPTERS.findLast(({ covers }) => covers(piles, rules));
}

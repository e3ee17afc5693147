// What is saved for each puzzle. docs/formats.md gives the format, which must stay readable.
import type { RecordKind, Records } from "../browser/records.ts";
import { type Setup, STARTERS } from "../game/setup.ts";
import { addDays, isDate } from "./dates.ts";
import { LADDER_IDS } from "./ladder.ts";

export interface PuzzleRecord {
  /** The side that was chosen in a First or second? puzzle. */
  first?: Setup["first"];
  /** Both players' moves, as in a link: "1,1,11". */
  moves?: string;
  /** How often Hint was pressed in the present position. */
  hints?: number;
  /** The visitor had read the last hint when they made their latest move or chose their side. */
  toldAnswer?: 1;
  /** There was a hint or a slip before the puzzle was first solved. */
  helped?: 1;
  /** There was a hint or a slip in the present replay of a solved puzzle. */
  replayHelped?: 1;
  solved?: 1;
}

/** The keys are ladder puzzles' numbers and daily puzzles' dates. */
export type Progress = Readonly<Record<string, PuzzleRecord>>;

export const PUZZLE_RECORD: RecordKind<PuzzleRecord> = {
  name: "puzzles",
  isSound: (data): data is typeof data & PuzzleRecord => {
    const { first = "you", moves = "", hints = 0 } = data;
    const flags = [data.toldAnswer, data.helped, data.replayHelped, data.solved];
    return (
      STARTERS.some((starter) => starter === first) &&
      typeof moves === "string" &&
      Number.isInteger(hints) &&
      flags.every((flag) => flag === undefined || flag === 1)
    );
  },
};

/** `id` is the ladder puzzle last chosen or played. `daily` is a daily puzzle played since then. */
type Place = { id?: string; daily?: string };

export const LAST_PUZZLE: RecordKind<Place> = {
  name: "last-puzzle",
  isSound: (data): data is Place =>
    [data.id, data.daily].every((id) => typeof (id ?? "") === "string"),
};

export function hasSolvedAnyPuzzle(records: Records): boolean {
  return Object.values(records.all(PUZZLE_RECORD)).some(({ solved }) => solved);
}

export function hasStar(record: PuzzleRecord | undefined): boolean {
  return Boolean(record?.solved && !record.helped);
}

export function isBegun({ first, moves, hints }: PuzzleRecord): boolean {
  return Boolean(first || moves || hints);
}

export function isStarAtStake({ solved, helped }: PuzzleRecord): boolean {
  return !solved && !helped;
}

/** The puzzle has its star, and the present try would have earned it too. */
export function isStarredTry(record: PuzzleRecord): boolean {
  return hasStar(record) && !record.replayHelped;
}

/** `mine` with the solution or the star that `theirs` adds, or null if it adds neither. */
export function mergePuzzleRecord(
  mine: PuzzleRecord | undefined,
  theirs: PuzzleRecord,
): PuzzleRecord | null {
  const isNews = !mine?.solved || (hasStar(theirs) && !hasStar(mine));
  // `helped` must go if `theirs` has a star. But the game on this device's board may have used a
  // hint, and must not end with "Solved, with a star!". So `replayHelped` remembers the hint.
  const replayHelped = mine && isBegun(mine) ? (mine.replayHelped ?? mine.helped) : undefined;
  return isNews ? { ...mine, solved: 1, helped: theirs.helped, replayHelped } : null;
}

export interface Additions {
  /** Puzzles of the ladder. */
  puzzles: number;
  days: number;
  stars: number;
}

/** What `theirs` has and `mine` lacks, or null if there is nothing. */
export function countAdditions(theirs: Progress, mine: Progress): Additions | null {
  const news = Object.entries(theirs).filter(([id, record]) => mergePuzzleRecord(mine[id], record));
  if (news.length === 0) return null;
  const solved = news.filter(([id]) => !mine[id]?.solved);
  const days = solved.filter(([id]) => isDate(id)).length;
  const stars = news.filter(([, record]) => hasStar(record)).length;
  return { puzzles: solved.length - days, days, stars };
}

/** The first unsolved puzzle from `place` upwards, or else from 1 upwards. Skips `current`. */
export function findNextOnLadder(progress: Progress, place = "1", current?: string) {
  const above = LADDER_IDS.filter((id) => Number(id) >= Number(place));
  return [...above, ...LADDER_IDS].find((id) => id !== current && !progress[id]?.solved);
}

/** The next ladder puzzle, or else today's. After a daily puzzle, the search starts at `place`. */
export function findNextPuzzle(progress: Progress, current: string, today: string, place?: string) {
  const isTodayLeft = current !== today && !progress[today]?.solved;
  const next = findNextOnLadder(progress, isDate(current) ? place : current, current);
  return next ?? (isTodayLeft ? today : undefined);
}

/** Counts the solved days in a row that include today, or that end yesterday. */
export function countDaysInRow(progress: Progress, today: string): number {
  const countSolvedFrom = (date: string, step: number) => {
    let count = 0;
    while (progress[addDays(date, count * step)]?.solved) count++;
    return count;
  };
  // Later dates count too, so that flying west or setting the clock back does not cut the run.
  return countSolvedFrom(addDays(today, -1), -1) + countSolvedFrom(today, 1);
}

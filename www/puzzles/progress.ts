// What is kept of each puzzle. docs/puzzles.md gives the format, which is a promise.
import { isRecordOf } from "../browser/merge.ts";
import { type Setup, STARTERS } from "../game/setup.ts";
import { addDays } from "./dates.ts";
import { idOf, LADDER } from "./ladder.ts";

/** Every field may be missing, since two tabs' records are merged field by field. */
export interface Work {
  first?: Setup["first"];
  moves?: string;
  /** There was a hint or a slip before the puzzle was first solved. */
  helped?: 1;
  solved?: 1;
}

/** By a ladder puzzle's number or a daily puzzle's date. */
export type Progress = Readonly<Record<string, Work>>;

export function isProgress(data: unknown): boolean {
  return isRecordOf(data, (work) => isRecordOf(work, isField));
}

function isField(value: unknown, key: string): boolean {
  if (key === "first") return STARTERS.some((starter) => starter === value);
  if (key === "moves") return typeof value === "string";
  return (key === "helped" || key === "solved") && value === 1;
}

export function withWork(progress: Progress, id: string, work: Work): Progress {
  const { [id]: _, ...others } = progress;
  const fields = Object.entries(work).filter(([, value]) => value);
  return fields.length === 0 ? others : { ...others, [id]: Object.fromEntries(fields) };
}

export function hasStar(work: Work | undefined): boolean {
  return Boolean(work?.solved && !work.helped);
}

const LADDER_IDS = LADDER.map(idOf);

/** Where a returning visitor goes on: the ladder puzzle under way, or the first that is unsolved. */
export function resumedId(progress: Progress): string {
  const unsolved = LADDER_IDS.filter((id) => !progress[id]?.solved);
  const underWay = unsolved.findLast((id) => progress[id]?.moves);
  return underWay ?? unsolved[0] ?? String(LADDER.length);
}

/** The next unsolved puzzle up the ladder and round again, and then today's. */
export function nextId(progress: Progress, current: string, today: string): string | undefined {
  const above = LADDER_IDS.slice(LADDER_IDS.indexOf(current) + 1);
  return [...above, ...LADDER_IDS, today].find((id) => id !== current && !progress[id]?.solved);
}

/** How many solved dates stand in a row with today, or with yesterday while today's is still to do. */
export function runOfDays(progress: Progress, today: string): number {
  const solvedFrom = (date: string, step: number) => {
    let count = 0;
    while (progress[addDays(date, count * step)]?.solved) count++;
    return count;
  };
  // Later dates count too, so that flying west or setting the clock back does not cut the run.
  return solvedFrom(addDays(today, -1), -1) + solvedFrom(today, 1);
}

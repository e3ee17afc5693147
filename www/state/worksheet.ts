// A pupil's marks on the table while its answers are hidden.
import { counted, numeral } from "./words.ts";

export const WORKSHEET_TASK =
  "Mark W where the player to move can force a win from that one number, and L elsewhere.";

export type Mark = "W" | "L";

export interface Marked {
  mark: Mark;
  /** Unknown until the mark is checked. */
  right?: boolean;
}

export type Marks = ReadonlyMap<number, Marked>;

/** Blank, then W, then L, then blank again. */
export function nextMark(current: Mark | undefined): Mark | undefined {
  return current === undefined ? "W" : current === "W" ? "L" : undefined;
}

export function withMark(marks: Marks, n: number, mark: Mark | undefined): Marks {
  const changed = new Map(marks);
  if (mark) changed.set(n, { mark });
  else changed.delete(n);
  return changed;
}

/** Judges the marks that `wins`, the module's table, reaches. */
export function checked(marks: Marks, wins: ArrayLike<number>): Marks {
  return new Map(
    [...marks].map(([n, { mark }]) => [
      n,
      n < wins.length ? { mark, right: (mark === "W") === (wins[n] === 1) } : { mark },
    ]),
  );
}

export function score(marks: Marks, last: number): string {
  const inRange = [...marks].filter(([n]) => n <= last).map(([, marked]) => marked);
  const count = (right: boolean | undefined) =>
    inRange.filter((marked) => marked.right === right).length;
  const blank = `${counted(last - inRange.length, "cell")} still blank`;
  if (count(undefined) === inRange.length) return `${numeral(inRange.length)} marked, ${blank}.`;
  const unchecked = count(undefined) > 0 ? `${count(undefined)} not checked, ` : "";
  return `${count(true)} right, ${count(false)} wrong, ${unchecked}${blank}.`;
}

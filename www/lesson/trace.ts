// The steps that the table's listing goes through. The engine says what divides and what wins.
import { legalMoves, winTable } from "divisor-game";

export const TABLE_SIZES = [6, 10, 20, 40];

/** The part of a listing that a step is at. */
export type Line = "start" | "position" | "try" | "look" | "win" | "answer";

/** The table is filled in from 1 to `settled`. `wins` is about `looksAt` in a look, and otherwise about `n`. */
export type Step = { line: Line; n: number; settled: number } & (
  | { kind: "start" | "position" }
  | { kind: "not-a-divisor"; x: number }
  | { kind: "look"; x: number; looksAt: number; wins: boolean }
  | { kind: "write"; looksAt?: number; wins: boolean }
  | { kind: "answer"; wins: boolean }
);

export function traceTable(last: number): Step[] {
  const winners = winTable(last);
  const steps: Step[] = [{ kind: "start", line: "start", n: 1, settled: 1 }];
  for (let n = 2; n <= last; n++) steps.push(...tracePosition(n, winners));
  steps.push({ kind: "answer", line: "answer", n: last, settled: last, wins: winners[last] === 1 });
  return steps;
}

function* tracePosition(n: number, winners: ArrayLike<number>): Generator<Step> {
  const divisors = legalMoves(n);
  const open = { n, settled: n - 1 };
  const done = { n, settled: n };
  yield { ...open, kind: "position", line: "position" };
  for (let x = 1; x < n; x++) {
    if (!divisors.includes(x)) {
      yield { ...open, kind: "not-a-divisor", line: "look", x };
      continue;
    }
    const looksAt = n - x;
    const wins = winners[looksAt] === 1;
    yield { ...open, kind: "look", line: "look", x, looksAt, wins };
    if (wins) continue;
    yield { ...done, kind: "write", line: "win", looksAt, wins: true };
    return;
  }
  yield { ...done, kind: "write", line: "try", wins: false };
}

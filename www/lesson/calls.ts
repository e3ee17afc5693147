// The calls that plain recursion makes, and which of them a memo saves.
import { divisorGame } from "divisor-game";
import { growTree, type Tree, type TreeNode } from "./tree.ts";
import { tryMoves } from "./work.ts";

/** 9 is the smallest start from which a position is solved twice. 15 has many more repeats. */
export const CALL_STARTS = [9, 15];

/** Every call is two steps: it is made, and later it returns its answer. */
export interface CallStep {
  call: TreeNode;
  returns: boolean;
}

/** The calls, in the order in which they are made. */
export function growCallTree(start: number): Tree {
  return growTree(start, (n) => tryMoves(n).moves);
}

export function listSteps(call: TreeNode): CallStep[] {
  return [{ call, returns: false }, ...call.children.flatMap(listSteps), { call, returns: true }];
}

/** Whether an earlier call had the same position. */
export function isRepeat({ id, n }: TreeNode, calls: Tree): boolean {
  return calls.some((other) => other.n === n && other.id < id);
}

/** The calls that a memo answers at once. No call below them is made. */
export function findLookUps(calls: Tree): TreeNode[] {
  return calls.filter(
    (call) => isRepeat(call, calls) && call.parent && !isRepeat(call.parent, calls),
  );
}

/** What a step asks, or why it answers as it does. `from` is the caller's position, if it has one. */
export type CallReason = { n: number; from: number | null } & (
  | { kind: "call"; number: number; total: number; isRepeat: boolean }
  | { kind: "winning-move"; leaves: number }
  | { kind: "every-move-loses" | "no-move" }
);

export function findCallReason({ call, returns }: CallStep, calls: Tree): CallReason {
  const place = { n: call.n, from: call.parent?.n ?? null };
  if (!returns) {
    const [number, total] = [call.id + 1, calls.length];
    return { ...place, kind: "call", number, total, isRepeat: isRepeat(call, calls) };
  }
  const lastTried = call.children.at(-1);
  if (!lastTried) return { ...place, kind: "no-move" };
  return divisorGame(call.n)
    ? { ...place, kind: "winning-move", leaves: lastTried.n }
    : { ...place, kind: "every-move-loses" };
}

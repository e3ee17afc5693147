// The calls that plain recursion makes, and those that are left with a memo.
import { grow, type Tree, type TreeNode } from "./tree.ts";
import { search } from "./work.ts";

/** Positions first repeat from 9, and again from 15. */
export const CALL_STARTS = [9, 15];

/** In the order in which they are made. */
export function callsFrom(start: number): Tree {
  return grow(start, (n) => search(n).moves);
}

/** How many calls before this one had the same position. */
export function timesBefore({ id, n }: TreeNode, calls: Tree): number {
  return calls.filter((other) => other.n === n && other.id < id).length;
}

/** The calls that a memo answers at once. No call below them is made. */
export function lookUps(calls: Tree): TreeNode[] {
  const isRepeat = (call: TreeNode) => timesBefore(call, calls) > 0;
  return calls.filter((call) => isRepeat(call) && call.parent && !isRepeat(call.parent));
}

export function narrated(call: TreeNode, calls: Tree): string {
  const { id, n, parent, children } = call;
  const failed = parent?.children[parent.children.indexOf(call) - 1];
  const times = timesBefore(call, calls);
  return [
    `Call ${id + 1} of ${calls.length}.`,
    failed && `Leaving ${failed.n} was no good.`,
    parent && `From ${parent.n}, try leaving ${n}.`,
    `Does ${n} win?`,
    children.length === 0 && "No: it has no move.",
    times > 0 && `We solved it ${times === 1 ? "once" : `${times} times`} before!`,
  ]
    .filter(Boolean)
    .join(" ");
}

// What a learner can tell from the branches of the game tree that are open so far.
import type { Tree, TreeNode } from "./tree.ts";

type OpenIds = readonly number[];

export type Mover = "alice" | "bob";

/** Who moves after `count` moves. */
export const findMover = (count: number): Mover => (count % 2 === 0 ? "alice" : "bob");

export function isShown({ parent }: TreeNode, opened: OpenIds): boolean {
  return !parent || (opened.includes(parent.id) && isShown(parent, opened));
}

/** Whether the player to move wins, or null while too little is open to tell. */
export function judgeNode(node: TreeNode, opened: OpenIds): boolean | null {
  if (node.children.length > 0 && !opened.includes(node.id)) return null;
  const below = node.children.map((child) => judgeNode(child, opened));
  if (below.includes(false)) return true;
  return below.includes(null) ? null : false;
}

/** What the open branches tell about `n`, from which `who` must move. */
export type NodeReason = { n: number; who: Mover } & (
  | { kind: "no-move" | "closed" | "every-move-loses" }
  | { kind: "winning-move"; leaves: number }
  | { kind: "undecided"; choices: number[] }
);

export function findNodeReason(node: TreeNode, opened: OpenIds): NodeReason {
  const { children } = node;
  const turn = { n: node.n, who: findMover(node.depth) };
  if (children.length === 0) return { ...turn, kind: "no-move" };
  if (!opened.includes(node.id)) return { ...turn, kind: "closed" };
  const loss = children.find((child) => judgeNode(child, opened) === false);
  if (loss) return { ...turn, kind: "winning-move", leaves: loss.n };
  if (judgeNode(node, opened) === false) return { ...turn, kind: "every-move-loses" };
  return { ...turn, kind: "undecided", choices: children.map(({ n }) => n) };
}

/** The chosen node and the open nodes after a key press. Null for a key that does nothing. */
export function applyKey(key: string, node: TreeNode, tree: Tree, opened: OpenIds) {
  const shown = tree.filter((each) => isShown(each, opened));
  const index = shown.indexOf(node);
  const isOpen = opened.includes(node.id);
  const goTo = (target?: TreeNode | null) => ({ chosen: (target ?? node).id, opened });
  switch (key) {
    case "ArrowDown":
      return goTo(shown[index + 1]);
    case "ArrowUp":
      return goTo(shown[index - 1]);
    case "Home":
    case "PageUp":
      return goTo(shown[0]);
    case "End":
    case "PageDown":
      return goTo(shown.at(-1));
    case "ArrowRight":
      return isOpen ? goTo(node.children[0]) : openNode(node, opened);
    case "ArrowLeft":
      return isOpen
        ? { chosen: node.id, opened: opened.filter((id) => id !== node.id) }
        : goTo(node.parent);
    case "Enter":
    case " ":
      return openNode(node, opened);
    default:
      return null;
  }
}

/** Chooses a node and shows its moves. An open node stays open, so that its reason can be read. */
export function openNode({ id, children }: TreeNode, opened: OpenIds) {
  const opens = children.length > 0 && !opened.includes(id);
  return { chosen: id, opened: opens ? [...opened, id] : opened };
}

// What a learner can tell from the branches of the game tree that are open so far.
import { formatList } from "../words/format.ts";
import type { Tree, TreeNode } from "./tree.ts";

type OpenIds = readonly number[];

export const namePlayer = (turn: number) => (turn % 2 === 0 ? "Alice" : "Bob");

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

function describeNode(node: TreeNode, opened: OpenIds): string {
  const { n, depth, children } = node;
  const [mover, other] = [namePlayer(depth), namePlayer(depth + 1)];
  if (children.length === 0) return `${mover} has no move at ${n}, and loses.`;
  if (!opened.includes(node.id)) return `${mover} is to move at ${n}. Open it to see the moves.`;
  const loss = children.find((child) => judgeNode(child, opened) === false);
  if (loss) return `${mover} wins at ${n}, by leaving ${other} with ${loss.n}, which loses.`;
  if (judgeNode(node, opened) === false) {
    return `${mover} loses at ${n}: every move lets ${other} win.`;
  }
  const left = formatList(
    children.map((child) => String(child.n)),
    "disjunction",
  );
  return `From ${n}, ${mover} can leave ${left}. Open more to find out who wins.`;
}

/** Explains a node, and adds who wins at the top once that is known. */
export function explainNode(node: TreeNode, [root]: Tree, opened: OpenIds): string {
  const wins = judgeNode(root, opened);
  const reason = describeNode(node, opened);
  if (node === root || wins === null) return reason;
  return `${reason} At the top, Alice ${wins ? "wins" : "loses"} from ${root.n}.`;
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

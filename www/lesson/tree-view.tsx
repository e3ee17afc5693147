import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { getLetter } from "../game/rules.ts";
import { say } from "../words/say.ts";
import { applyKey, findMover, isShown, judgeNode, openNode } from "./exploring.ts";
import type { PartProps } from "./state.ts";
import type { Tree, TreeNode } from "./tree.ts";
import { placeAtSpot, TreeDrawing } from "./tree-drawing.tsx";

/** For a screen reader. `wins` is null while too little is open to tell. */
function labelNode({ n, depth, parent }: TreeNode, wins: boolean | null): string {
  const outcome = wins === null ? say("lesson-not-known") : say("table-cell-outcome", { wins });
  return parent
    ? say("lesson-tree-node", { n, subtract: parent.n - n, who: findMover(depth), outcome })
    : say("lesson-tree-top", { n, outcome });
}

/** Nodes are placed as if the whole tree were open, so opening a node moves nothing. */
export function TreeView({
  tree,
  state: { opened, chosen },
  onChange,
}: PartProps & { tree: Tree }) {
  const shown = tree.filter((node) => isShown(node, opened));
  const branches = shown.flatMap((to) => {
    const kind = judgeNode(to, opened) === false ? "winning" : undefined;
    return to.parent ? { from: to.parent, to, class: kind } : [];
  });

  function handleKey(event: KeyboardEvent, node: TreeNode) {
    const change = applyKey(event.key, node, tree, opened);
    if (!change || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChange(change);
    const items = (event.currentTarget as Element).parentElement?.children;
    const item = items?.[shown.findIndex(({ id }) => id === change.chosen)];
    (item as HTMLElement).focus();
    scrollIntoView(item);
  }

  return (
    <TreeDrawing class="game-tree" rows={tree[0].n} branches={branches}>
      <div aria-hidden="true" translate={false}>
        {branches.map(({ from, to, class: kind }) => (
          <small
            key={to.id}
            class={kind}
            style={placeAtSpot({
              across: (from.across + to.across) / 2,
              row: (from.row + to.row) / 2,
            })}
          >
            −{from.n - to.n}
          </small>
        ))}
      </div>
      <div role="tree" aria-label={say("lesson-tree-picture", { n: tree[0].n })}>
        {shown.map((node) => {
          const { id, n, depth, parent, children } = node;
          const wins = judgeNode(node, opened);
          const siblings = parent?.children ?? [node];
          return (
            <div
              key={id}
              role="treeitem"
              tabIndex={id === chosen ? 0 : -1}
              aria-selected={id === chosen}
              aria-expanded={children.length > 0 ? opened.includes(id) : undefined}
              aria-level={depth + 1}
              aria-posinset={siblings.indexOf(node) + 1}
              aria-setsize={siblings.length}
              class="node"
              data-player={findMover(depth)}
              data-wins={wins || undefined}
              style={{ ...placeAtSpot(node), "--n": n }}
              onClick={() => onChange(openNode(node, opened))}
              onKeyDown={(event) => handleKey(event, node)}
            >
              <b aria-hidden="true" translate={false}>
                {n}
              </b>
              <span aria-hidden="true" translate={false}>
                {wins === null ? "?" : getLetter(wins)}
              </span>
              <span class="spoken">{labelNode(node, wins)}</span>
            </div>
          );
        })}
      </div>
    </TreeDrawing>
  );
}

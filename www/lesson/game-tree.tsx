import { legalMoves } from "divisor-game";
import { Button } from "../controls/button.tsx";
import { Pane } from "../controls/pane.tsx";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { NumberSelect } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { findNodeReason, judgeNode } from "./exploring.ts";
import { GameFromFour } from "./game-from-four.tsx";
import { describeNode } from "./sentences.ts";
import type { PartProps } from "./state.ts";
import { growTree } from "./tree.ts";
import { TreeView } from "./tree-view.tsx";

/** The tree from 8 has twelve leaves, which is too wide for a phone. */
const STARTS = [3, 4, 5, 6, 7];
const CLOSED = { opened: [], chosen: 0 };

export function TreePart(props: PartProps) {
  const { onChange } = props;
  const { treeFrom, opened, chosen } = props.state;
  const tree = growTree(treeFrom, (n) => legalMoves(n));
  const forks = tree.filter(({ children }) => children.length > 0).map(({ id }) => id);
  const [root] = tree;
  const node = tree[chosen] ?? root;
  const wins = judgeNode(root, opened);
  const explanation = joinSentences(
    describeNode(findNodeReason(node, opened)),
    node !== root && wins !== null && say("lesson-top-outcome", { n: root.n, wins }),
  );
  return (
    <>
      <Columns
        beside={<TreeView key={treeFrom} tree={tree} {...props} />}
        caption={say("lesson-tree-caption")}
      >
        <p>{say("lesson-tree-intro")}</p>
        <div class="row fields">
          <NumberSelect
            label={say("lesson-start-from")}
            value={treeFrom}
            options={STARTS}
            onChange={(n) => onChange({ ...CLOSED, treeFrom: n })}
          />
          <Button class="quiet" onClick={() => onChange({ opened: forks, chosen: 0 })}>
            {say("lesson-open-all")}
          </Button>
          <Button class="quiet" onClick={() => onChange(CLOSED)}>
            {say("lesson-close-all")}
          </Button>
        </div>
        <Pane>{explanation}</Pane>
      </Columns>
      <p class="question">{say("lesson-tree-rule")}</p>
      <GameFromFour />
    </>
  );
}

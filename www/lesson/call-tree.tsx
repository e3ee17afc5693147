// The picture of the calls, for the parts on recursion and memoisation.

import { divisorGame } from "divisor-game";
import { getLetter } from "../game/rules.ts";
import { say } from "../words/say.ts";
import { type CallStep, findLookUps, isRepeat, listSteps } from "./calls.ts";
import type { Tree, TreeNode } from "./tree.ts";
import { type Branch, placeAtSpot, TreeDrawing } from "./tree-drawing.tsx";

interface Props {
  calls: Tree;
  /** The steps so far. If this is left out, every call is drawn as finished. */
  done?: CallStep[];
  folded?: boolean;
}

export function CallTree({ calls, done, folded = false }: Props) {
  const [root] = calls;
  const latest = done?.at(-1);
  const steps = done ?? listSteps(root);
  const findLastStep = (node: TreeNode) => steps.findLast(({ call }) => call === node);
  const findSpot = (call: TreeNode) => (folded ? { across: 0.4, row: call.row } : call);
  const repeats = calls.filter((call) => isRepeat(call, calls));
  const ends = calls.filter(({ children }) => children.length === 0);
  const lookedUp = folded ? findLookUps(calls) : [];
  const branches = calls.flatMap((call): Branch[] => {
    if (!call.parent) return [];
    const line = { from: findSpot(call.parent), to: findSpot(call) };
    if (lookedUp.includes(call))
      return [{ ...line, class: "look-up", bow: (call.parent.n - call.n + 3) / 14 }];
    return folded && repeats.includes(call)
      ? []
      : [{ ...line, class: findLastStep(call) ? "" : "later" }];
  });
  const label = folded
    ? say("lesson-folded-picture", { n: root.n })
    : say("lesson-calls-picture", { n: root.n, calls: calls.length, repeats: repeats.length });
  return (
    <div role="img" aria-label={label} style={{ "--ends": ends.length }}>
      <TreeDrawing
        key={root.n}
        class={folded ? "calls folded" : "calls"}
        rows={root.n}
        branches={branches}
      >
        {calls.map((call) => {
          const step = findLastStep(call);
          const letter = step?.returns ? getLetter(divisorGame(call.n)) : "";
          // A new call also lights up the earlier calls that it repeats.
          const isLit = latest?.returns ? call === latest.call : call.n === latest?.call.n;
          const classes = [repeats.includes(call) && "repeat", step ? isLit && "lit" : "later"];
          return (
            <span
              key={call.id}
              class={["node", ...classes.filter(Boolean)].join(" ")}
              style={placeAtSpot(findSpot(call))}
              translate={false}
            >
              {`${call.n} ${letter}`}
            </span>
          );
        })}
      </TreeDrawing>
    </div>
  );
}

// What the parts on recursion and memoisation share: the choice of a start, and the picture.
import { CALL_STARTS, lookUps, timesBefore } from "./calls.ts";
import { NumberSelect } from "./choices.tsx";
import type { PartProps } from "./state.ts";
import type { Tree, TreeNode } from "./tree.ts";
import { at, type Branch, TreeDrawing } from "./tree-drawing.tsx";

export function CallStart({ place, onChange }: PartProps) {
  return (
    <NumberSelect
      label="Start from"
      value={place.callsFrom}
      options={CALL_STARTS}
      onChange={(n) => onChange({ callsFrom: n, call: 0 })}
    />
  );
}

interface Props {
  calls: Tree;
  /** The call being made. Without it, all have been. */
  current?: TreeNode;
  folded?: boolean;
}

export function CallTree({ calls, current, folded = false }: Props) {
  const [root] = calls;
  const spotOf = (call: TreeNode) => (folded ? { across: 0.5, row: call.row } : call);
  const isMade = ({ id }: TreeNode) => id <= (current?.id ?? id);
  const repeats = calls.filter((call) => timesBefore(call, calls) > 0);
  const lookedUp = folded ? lookUps(calls) : [];
  const branches = calls.flatMap((call): Branch[] => {
    if (!call.parent) return [];
    const line = { from: spotOf(call.parent), to: spotOf(call) };
    if (lookedUp.includes(call))
      return [{ ...line, class: "look-up", bow: (call.parent.n - call.n) / 9 }];
    return folded && repeats.includes(call)
      ? []
      : [{ ...line, class: isMade(call) ? "" : "later" }];
  });
  const label = folded
    ? `One chain of positions, from ${root.n} down to 1`
    : `A tree of ${calls.length} calls from ${root.n}, of which ${repeats.length} are repeats`;
  return (
    <div role="img" aria-label={label}>
      <TreeDrawing
        key={root.n}
        class={folded ? "calls folded" : "calls"}
        rows={root.n}
        branches={branches}
      >
        {calls.map((call) => {
          const classes = [
            "node",
            repeats.includes(call) && "repeat",
            isMade(call) ? call.n === current?.n && "lit" : "later",
          ];
          return (
            <span
              key={call.id}
              class={classes.filter(Boolean).join(" ")}
              style={at(spotOf(call))}
              translate={false}
            >
              {call.n}
            </span>
          );
        })}
      </TreeDrawing>
    </div>
  );
}

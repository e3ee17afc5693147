import { Switch } from "../controls/fields.tsx";
import { Pane } from "../controls/pane.tsx";
import { say } from "../words/say.ts";
import { CallTree } from "./call-tree.tsx";
import { CALL_STARTS, findLookUps, growCallTree } from "./calls.ts";
import { NumberSelect } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { CodeAndChart } from "./listing.tsx";
import type { PartProps } from "./state.ts";

export function MemoPart(props: PartProps) {
  const { memoFrom, folded } = props.state;
  const start = memoFrom ?? props.state.callsFrom;
  const calls = growCallTree(start);
  const looks = findLookUps(calls).length;
  return (
    <>
      <Columns
        beside={<CallTree calls={calls} folded={folded} />}
        caption={say("lesson-memo-caption")}
      >
        <p>{say("lesson-memo-intro")}</p>
        <div class="row fields">
          <NumberSelect
            label={say("lesson-start-from")}
            value={start}
            options={CALL_STARTS}
            onChange={(n) => props.onChange({ memoFrom: n })}
          />
          <Switch
            label={say("lesson-fold")}
            value={folded}
            onChange={(on) => props.onChange({ folded: on })}
          />
        </div>
        <Pane>
          {folded
            ? say("lesson-with-memo", { calls: start + looks, positions: start, answers: looks })
            : say("lesson-without-memo", { calls: calls.length, positions: start })}
        </Pane>
      </Columns>
      <p class="question">{say("lesson-memo-question")}</p>
      <CodeAndChart {...props} method="memo" />
    </>
  );
}

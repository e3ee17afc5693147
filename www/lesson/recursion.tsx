import { say } from "../words/say.ts";
import { CallTree } from "./call-tree.tsx";
import { CALL_STARTS, type CallStep, findCallReason, growCallTree, listSteps } from "./calls.ts";
import { NumberSelect } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { CodeAndChart } from "./listing.tsx";
import { describeCall } from "./sentences.ts";
import type { PartProps } from "./state.ts";
import { StepControls } from "./step-controls.tsx";

export function RecursionPart(props: PartProps) {
  const { callsFrom: start, callStep } = props.state;
  const calls = growCallTree(start);
  const steps = listSteps(calls[0]);
  const done = steps.slice(0, callStep + 1);
  return (
    <>
      <Columns
        beside={<CallTree calls={calls} done={done} />}
        caption={say("lesson-recursion-caption")}
      >
        <p>{say("lesson-recursion-intro")}</p>
        <StepControls
          at={done.length - 1}
          end={steps.length - 1}
          sentence={describeCall(findCallReason(done.at(-1) as CallStep, calls))}
          onChange={(index) => props.onChange({ callsFrom: start, callStep: index })}
        >
          <NumberSelect
            label={say("lesson-start-from")}
            value={start}
            options={CALL_STARTS}
            onChange={(n) => props.onChange({ callsFrom: n, callStep: 0 })}
          />
        </StepControls>
      </Columns>
      <p class="question">{say("lesson-recursion-question")}</p>
      <CodeAndChart {...props} method="recursion" />
    </>
  );
}

import { useMemo } from "preact/hooks";
import { say } from "../words/say.ts";
import { Chart } from "./chart.tsx";
import { NumberSelect } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { Listing } from "./listing.tsx";
import { LINE_PATTERNS, writeListing } from "./listings.ts";
import { describeStep } from "./sentences.ts";
import { TableSoFar } from "./so-far.tsx";
import type { PartProps } from "./state.ts";
import { ExactMethod } from "./statements.tsx";
import { StepControls } from "./step-controls.tsx";
import { type Step, TABLE_SIZES, traceTable } from "./trace.ts";

export function TablePart(props: PartProps) {
  const { state, onChange } = props;
  const steps = useMemo(() => traceTable(state.last), [state.last]);
  const end = steps.length - 1;
  const at = Math.min(state.step, end);
  const step = steps[at] as Step;
  const code = writeListing("table", props.language).split("\n");
  return (
    <>
      <p class="prose">{say("lesson-table-intro")}</p>
      <Columns
        beside={
          <>
            <Listing {...props} method="table" line={step.line} />
            <Chart {...props} method="table" />
          </>
        }
      >
        <StepControls
          at={at}
          end={end}
          sentence={describeStep(step)}
          onChange={(index) => onChange({ last: state.last, step: index })}
        >
          <NumberSelect
            label={say("lesson-table-size")}
            value={state.last}
            options={TABLE_SIZES}
            onChange={(last) => onChange({ last, step: 0 })}
          />
        </StepControls>
        <TableSoFar last={state.last} step={step} />
        <pre class="running-line" translate={false}>
          {code.find((text) => LINE_PATTERNS[step.line].test(text))?.trim()}
        </pre>
        <p class="question">{say("lesson-table-question")}</p>
        <ExactMethod />
      </Columns>
    </>
  );
}

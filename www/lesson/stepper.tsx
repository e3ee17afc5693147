import { useMemo } from "preact/hooks";
import { Chart } from "./chart.tsx";
import { NumberSelect } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { Listing } from "./listing.tsx";
import { TableSoFar } from "./so-far.tsx";
import type { PartProps } from "./state.ts";
import { type Step, TABLE_SIZES, trace } from "./trace.ts";
import { Transport } from "./transport.tsx";

export function Stepper(props: PartProps) {
  const { place, onChange } = props;
  const steps = useMemo(() => trace(place.last), [place.last]);
  const end = steps.length - 1;
  // Two tabs can have saved the size of one table and the step of another.
  const at = Math.min(place.step, end);
  const step = steps[at] as Step;
  const readout = {
    "Position i": step.n,
    "Trying x": step.x,
    "Looks at": step.looksAt,
    "Tries so far": step.tries,
  };
  return (
    <Columns
      beside={
        <>
          <Listing {...props} method="table" line={step.line} />
          <Chart {...props} method="table" />
        </>
      }
    >
      <p>
        Moves only go down. So if we work upwards from 1, every answer that we need is already
        written. That is dynamic programming: the same work as the memo, with no recursion.
      </p>
      <Transport
        at={at}
        end={end}
        sentence={step.sentence}
        onChange={(index) => onChange({ step: index })}
      >
        <NumberSelect
          label="Fill the table up to"
          value={place.last}
          options={TABLE_SIZES}
          onChange={(last) => onChange({ last, step: 0 })}
        />
      </Transport>
      <TableSoFar last={place.last} step={step} />
      <dl class="readout">
        {Object.entries(readout).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd translate={false}>{value ?? "–"}</dd>
          </div>
        ))}
      </dl>
      <p class="question">Fill it to the end. Do you see a pattern?</p>
    </Columns>
  );
}

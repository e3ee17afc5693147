import { Disclosure } from "../controls/disclosure.tsx";
import { say } from "../words/say.ts";
import { CodeAndChart } from "./listing.tsx";
import { NextProblems } from "./next-problems.tsx";
import { Rows } from "./rows.tsx";
import { TableSoFar } from "./so-far.tsx";
import type { PartProps } from "./state.ts";

const PICTURES = [
  {
    rows: { count: 9, rowSize: 4 },
    label: "lesson-odd-rows-picture",
    claim: "lesson-odd-rows-claim",
    reason: "lesson-odd-rows-reason",
  },
  {
    rows: { count: 9, rowSize: 3, taken: 3 },
    label: "lesson-from-odd-picture",
    claim: "lesson-from-odd-claim",
    reason: "lesson-from-odd-reason",
  },
  {
    rows: { count: 6, rowSize: 3, taken: 1 },
    label: "lesson-from-even-picture",
    claim: "lesson-from-even-claim",
    reason: "lesson-from-even-reason",
  },
] as const;

export function ProofPart(props: PartProps) {
  const { revealed } = props.state;
  return (
    <>
      <p>{say("lesson-proof-intro")}</p>
      <TableSoFar last={10} />
      <Disclosure
        summary={say(revealed ? "lesson-hide-proof" : "lesson-show-proof")}
        open={revealed}
        onToggle={(open) => props.onChange({ revealed: open })}
      >
        <Argument />
        <Disclosure summary={say("lesson-code-and-chart")}>
          <CodeAndChart {...props} method="formula" />
        </Disclosure>
      </Disclosure>
      <NextProblems />
    </>
  );
}

function Argument() {
  return (
    <>
      <div class="abreast">
        {PICTURES.map(({ rows, label, claim, reason }) => (
          <div key={claim} class="stack close">
            <h3>{say(claim)}</h3>
            <div class="slate">
              <Rows {...rows} label={say(label)} paired />
            </div>
            <p>{say(reason)}</p>
          </div>
        ))}
      </div>
      <div class="stack close prose">
        <h3>{say("lesson-proof-heading")}</h3>
        <p>{say("lesson-proof-even")}</p>
        <p>{say("lesson-proof-odd")}</p>
        <p class="question">{say("lesson-proof-answer")}</p>
        <p>{say("lesson-proof-induction")}</p>
        <p>{say("lesson-proof-one-line")}</p>
      </div>
    </>
  );
}

import { CLASSIC } from "../game/rules.ts";
import { solveCells } from "../table/values.ts";
import { say } from "../words/say.ts";
import type { Step } from "./trace.ts";

/** The table from 1 to `last`. With `step`, only the cells known at that step are filled. */
export function TableSoFar({ last, step }: { last: number; step?: Step }) {
  const getContent = solveCells("wins", last, CLASSIC);
  const blank = { tone: "plain", text: "", spoken: say("lesson-not-known") };
  const looksAt = step && "looksAt" in step ? step.looksAt : null;
  return (
    <ol class="so-far" aria-label={say("lesson-table-so-far")}>
      {Array.from({ length: last }, (_, index) => index + 1).map((n) => {
        const { tone, text, spoken } = n <= (step?.settled ?? last) ? getContent(n) : blank;
        const ring = n === step?.n ? "current" : n === looksAt ? "reachable" : "";
        return (
          <li key={n} class={`cell ${tone} ${ring}`} aria-current={n === step?.n || undefined}>
            <small translate={false}>{n}</small>
            <b aria-hidden="true" translate={false}>
              {text}
            </b>
            <span class="spoken">{spoken}</span>
          </li>
        );
      })}
    </ol>
  );
}

import { CLASSIC } from "../game/rules.ts";
import { solveCells } from "../table/values.ts";
import type { Step } from "./trace.ts";

const BLANK = { tone: "plain", text: "", spoken: "not known yet" };

/** The table from 1 to `last`. With `step`, only the cells known at that step are filled. */
export function TableSoFar({ last, step }: { last: number; step?: Step }) {
  const faceOf = solveCells("wins", last, CLASSIC);
  return (
    <ol class="so-far" aria-label="The table so far">
      {Array.from({ length: last }, (_, index) => index + 1).map((n) => {
        const face = n <= (step?.settled ?? last) ? faceOf(n) : BLANK;
        const ring = n === step?.n ? "current" : n === step?.looksAt ? "reachable" : "";
        return (
          <li key={n} class={`cell ${face.tone} ${ring}`} aria-current={n === step?.n || undefined}>
            <small translate={false}>{n}</small>
            <b aria-hidden="true" translate={false}>
              {face.text}
            </b>
            <span class="spoken">{face.spoken}</span>
          </li>
        );
      })}
    </ol>
  );
}

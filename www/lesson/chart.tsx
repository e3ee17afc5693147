import { useMemo } from "preact/hooks";
import { groupDigits } from "../words/format.ts";
import { say } from "../words/say.ts";
import { NumberSlider } from "./choices.tsx";
import type { Method } from "./listings.ts";
import type { PartProps } from "./state.ts";
import { CHART_LAST, countTriesUpTo } from "./work.ts";

const METHODS = [
  ["recursion", "lesson-recursion-title", "lesson-cost-exponential"],
  ["memo", "lesson-memo-title", "lesson-cost-quadratic"],
  ["table", "lesson-table-title", "lesson-cost-quadratic"],
  ["formula", "lesson-one-line", "lesson-cost-constant"],
] as const;

export function Chart({ method, state: { chartAt }, onChange }: PartProps & { method: Method }) {
  const work = useMemo(() => countTriesUpTo(CHART_LAST), []);
  const longest = Math.log1p(work.get(CHART_LAST)?.recursion ?? 0);
  return (
    <>
      <h3>{say("lesson-chart-heading")}</h3>
      <NumberSlider
        label={say("lesson-chart-size")}
        value={chartAt}
        min={2}
        max={CHART_LAST}
        onChange={(n) => onChange({ chartAt: n })}
      />
      <ul class="chart stack close" aria-label={say("lesson-chart")}>
        {METHODS.map(([each, name, cost]) => {
          const count = work.get(chartAt)?.[each] ?? 0;
          return (
            <li key={each} aria-current={each === method || undefined}>
              <span>{say(name)}</span>
              <data value={count} translate={false}>
                {groupDigits(count)}
              </data>
              <small class="note">{say(cost)}</small>
              <i style={{ width: `${(100 * Math.log1p(count)) / longest}%` }} />
            </li>
          );
        })}
      </ul>
      <p class="note">{say("lesson-chart-note")}</p>
    </>
  );
}

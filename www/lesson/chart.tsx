import { useMemo } from "preact/hooks";
import { groupDigits } from "../words/format.ts";
import { NumberSlider } from "./choices.tsx";
import type { Method } from "./listings.ts";
import type { PartProps } from "./state.ts";
import { CHART_LAST, countTriesUpTo } from "./work.ts";

const METHODS: [Method, name: string, cost: string][] = [
  ["recursion", "Plain recursion", "exponential time, O(n) space"],
  ["memo", "Memoisation", "O(n²) time, O(n) space"],
  ["table", "The table", "O(n²) time, O(n) space"],
  ["formula", "One line", "O(1) time, O(1) space"],
];

export function Chart({ method, state: { chartAt }, onChange }: PartProps & { method: Method }) {
  const work = useMemo(() => countTriesUpTo(CHART_LAST), []);
  const longest = Math.log1p(work.get(CHART_LAST)?.recursion ?? 0);
  return (
    <>
      <h3>How much work?</h3>
      <NumberSlider
        label="Tries when n is"
        value={chartAt}
        min={2}
        max={CHART_LAST}
        onChange={(n) => onChange({ chartAt: n })}
      />
      <ul class="chart stack close" aria-label="Tries by each method">
        {METHODS.map(([each, name, cost]) => {
          const count = work.get(chartAt)?.[each] ?? 0;
          return (
            <li key={each} aria-current={each === method || undefined}>
              <span>{name}</span>
              <data value={count} translate={false}>
                {groupDigits(count)}
              </data>
              <small class="note">{cost}</small>
              <i style={{ width: `${(100 * Math.log1p(count)) / longest}%` }} />
            </li>
          );
        })}
      </ul>
      <p class="note">
        A try is one test of whether a number divides another. The bars use a logarithmic scale: a
        bar twice as long stands for a number with about twice as many digits.
      </p>
    </>
  );
}

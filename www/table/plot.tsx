import { remotenessTable } from "divisor-game";
import { useMemo } from "preact/hooks";
import { plotOf, ticks } from "../state/plot.ts";
import type { GameRules } from "../state/setup.ts";
import { numeral } from "../state/words.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [46, 332, 10, 180];

export function Plot({ last, rules }: { last: number; rules: GameRules }) {
  const { bars, highest, summary } = useMemo(
    () => plotOf(remotenessTable(last, rules)),
    [last, rules],
  );
  const top = Math.max(highest, 1);
  const x = (n: number) => LEFT + ((RIGHT - LEFT) * n) / last;
  const y = (moves: number) => BOTTOM - ((BOTTOM - TOP) * moves) / top;
  return (
    <figure class="plot">
      <svg
        role="img"
        aria-label="Plot of remoteness against n"
        aria-describedby="plot-summary"
        viewBox="0 0 360 220"
      >
        {ticks(top, 5).map((moves) => (
          <g key={moves}>
            <path class="rule" d={`M${LEFT} ${y(moves)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(moves) + 4} text-anchor="end">
              {moves}
            </text>
          </g>
        ))}
        {ticks(last, 4).map((n) => (
          <text key={n} x={x(n)} y={BOTTOM + 17} text-anchor="middle">
            {numeral(n)}
          </text>
        ))}
        <text x={(LEFT + RIGHT) / 2} y="215" text-anchor="middle">
          Position n
        </text>
        <text transform={`translate(12 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
          Remoteness (moves)
        </text>
        <path
          class="points"
          stroke-width={bars.length > 100 ? 2 : 4}
          d={bars.map(({ n, least, most }) => `M${x(n)} ${y(least)}V${y(most)}`).join("")}
        />
      </svg>
      <figcaption id="plot-summary" class="note">
        {summary}
      </figcaption>
    </figure>
  );
}

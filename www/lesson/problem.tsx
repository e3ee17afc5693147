import { legalMoves } from "divisor-game";
import { Pane } from "../controls/pane.tsx";
import { CLASSIC, describeRules } from "../game/rules.ts";
import { formatList } from "../words/format.ts";
import { say } from "../words/say.ts";
import { NumberSlider } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { ContestLink } from "./contest-link.tsx";
import { LEETCODE_URL } from "./contests.ts";
import { Rows } from "./rows.tsx";
import type { PartProps } from "./state.ts";
import { ExactProblem } from "./statements.tsx";

const PILE = 12;

export function ProblemPart(props: PartProps) {
  return (
    <>
      <Columns beside={<Divisors {...props} />}>
        <p>{say("lesson-problem-players")}</p>
        <p>{describeRules(CLASSIC)}</p>
        <p class="question">{say("lesson-problem-question")}</p>
        <p>{say("lesson-problem-plan")}</p>
        <ContestLink url={LEETCODE_URL}>{say("lesson-open-leetcode")}</ContestLink>
      </Columns>
      <ExactProblem />
    </>
  );
}

function Divisors({ state: { rowSize }, onChange }: PartProps) {
  const moves = legalMoves(PILE);
  const isMove = moves.includes(rowSize);
  const layout = { pile: PILE, size: rowSize, rows: Math.floor(PILE / rowSize) };
  const verdict = isMove
    ? say("lesson-rows-divisor", { ...layout, leaves: PILE - rowSize })
    : rowSize === PILE
      ? say("lesson-rows-whole-pile", { pile: PILE })
      : say("lesson-rows-not-a-divisor", { ...layout, spare: PILE % rowSize });
  return (
    <>
      <h3>{say("lesson-divisor-heading")}</h3>
      <p>{say("lesson-divisor-meaning")}</p>
      <NumberSlider
        label={say("lesson-row-size")}
        value={rowSize}
        min={1}
        max={PILE}
        onChange={(size) => onChange({ rowSize: size })}
      />
      <Pane>{verdict}</Pane>
      <div class="slate">
        <Rows
          count={PILE}
          rowSize={rowSize}
          taken={isMove ? rowSize : 0}
          label={say("lesson-rows-picture", layout)}
        />
      </div>
      <p>
        {say("lesson-moves-from-pile", { pile: PILE, moves: formatList(moves, "disjunction") })}
      </p>
    </>
  );
}

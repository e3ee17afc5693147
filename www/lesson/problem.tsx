import { legalMoves } from "divisor-game";
import { Pane } from "../controls/pane.tsx";
import { CLASSIC, describeRules } from "../game/rules.ts";
import { formatCount } from "../game/words.ts";
import { formatList } from "../words/format.ts";
import { NumberSlider } from "./choices.tsx";
import { Columns } from "./columns.tsx";
import { ContestLink } from "./contest-link.tsx";
import { LEETCODE_URL } from "./contests.ts";
import { Rows } from "./rows.tsx";
import type { PartProps } from "./state.ts";

const PILE = 12;

export function ProblemPart(props: PartProps) {
  return (
    <Columns beside={<Divisors {...props} />}>
      <p>Alice and Bob share a pile of n counters. Alice goes first.</p>
      <p>{describeRules(CLASSIC)}</p>
      <p class="question">If both play perfectly, does Alice win?</p>
      <p>
        We will find the answer the slow way first, and then look for quicker ways. You can skip all
        the code and follow the pictures. Programmers know this problem as LeetCode 1025.
      </p>
      <ContestLink url={LEETCODE_URL}>Open the problem on LeetCode</ContestLink>
    </Columns>
  );
}

function Divisors({ state: { rowSize }, onChange }: PartProps) {
  const moves = legalMoves(PILE);
  const isMove = moves.includes(rowSize);
  const rows = `${PILE} counters make ${formatCount(Math.floor(PILE / rowSize), "row")} of ${rowSize}`;
  const verdict = isMove
    ? `${rows}, so ${rowSize} is a divisor. Taking one row leaves ${PILE - rowSize}.`
    : rowSize === PILE
      ? `${rows}. That is a divisor, but nobody may take the whole pile.`
      : `${rows} with ${PILE % rowSize} left over, so ${rowSize} is not a divisor.`;
  return (
    <>
      <h3>What is a divisor?</h3>
      <p>
        A divisor is a number that goes exactly into the pile. Lay the counters out in equal rows.
        If no counter is left over, the length of a row is a divisor. A move takes one row away.
      </p>
      <NumberSlider
        label="Counters in a row"
        value={rowSize}
        min={1}
        max={PILE}
        onChange={(size) => onChange({ rowSize: size })}
      />
      <Pane>{verdict}</Pane>
      <div class="slate">
        <Rows count={PILE} rowSize={rowSize} taken={isMove ? rowSize : 0} label={rows} />
      </div>
      <p>{`So from ${PILE} you may take ${formatList(moves.map(String), "disjunction")}. From 1 there is no move at all.`}</p>
    </>
  );
}

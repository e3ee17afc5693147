import { useState } from "preact/hooks";
import { RulesFields } from "../controls/rules-fields.tsx";
import { formatRules, getRulesKey, parseRules } from "../game/rules.ts";
import { type Range, RangeDialog } from "../table/range-dialog.tsx";
import { say } from "../words/say.ts";
import { MOST_LINKED_CELLS } from "./result-code.ts";
import { getWorksheet, USUAL_LAST, type WorksheetProps } from "./state.ts";
import { findStartWithin } from "./task.ts";

export function RulesDialog({ state, dispatch }: WorksheetProps) {
  const [typed, setTyped] = useState(formatRules(getWorksheet(state).rules));

  function apply({ to, columns }: Range) {
    const rules = parseRules(typed);
    if (!rules.value) return rules.problem;
    const last = to ?? USUAL_LAST;
    const first = findStartWithin(rules.value, last);
    if (first === undefined) return say("worksheet-no-number-has-move", { last });
    const { setup } = state.session.game;
    const isSameGame = getRulesKey(rules.value) === getRulesKey(setup.rules);
    const changed = isSameGame ? setup : { ...setup, rules: rules.value, piles: [first] };
    dispatch({ type: "set", setup: changed, last, columns });
  }

  const range = { to: state.last, columns: state.columns };
  return (
    <RangeDialog title={say("worksheet-rules-and-range")} height={28} range={range} onApply={apply}>
      <RulesFields rules={typed} onChange={setTyped} />
      <p class="note">{say("worksheet-most-sent", { max: MOST_LINKED_CELLS })}</p>
    </RangeDialog>
  );
}

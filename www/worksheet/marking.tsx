import { winTable } from "divisor-game";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ConfirmButton } from "../controls/confirm-button.tsx";
import { NumberForm } from "../controls/number-form.tsx";
import { Pane } from "../controls/pane.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { cellsAfter, explainOutcome } from "../explainer/cells.ts";
import { rulesKey } from "../game/rules.ts";
import type { Face } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { isBlank, type Mark, markedFace, scoreSentence } from "./marks.ts";
import { sheetKey } from "./sheet.ts";
import { logOf, marksOf, rulesOf, sheetOf, type WorksheetProps } from "./state.ts";
import { movesSentence } from "./task.ts";

const MARK_KEYS: Record<string, Mark | null> = { w: "W", l: "L", delete: null, backspace: null };

/** By its letter, or by its place on a keyboard whose letters are not Latin. */
function markOfKey({ key, code }: KeyboardEvent): Mark | null | undefined {
  const isLatin = /^[ -~]+$/.test(key);
  return MARK_KEYS[(isLatin ? key : code.replace(/^Key/, "")).toLowerCase()];
}

/** The grid and its buttons. Choosing a cell only shows its moves; the buttons mark it. */
export function Marking({ state, records, dispatch }: WorksheetProps) {
  const { last, columns, chosen, revealed } = state;
  const rules = rulesOf(state);
  const marks = marksOf(state, records);
  const wins = useMemo(() => winTable(last, rules), [last, rulesKey(rules)]);
  const reachable = useMemo(() => cellsAfter(chosen, rules), [chosen, rulesKey(rules)]);
  const opening = useMemo(() => ({ n: chosen }), [sheetKey(sheetOf(state))]);
  const [browsed, setTarget] = useStateFor<Target>(opening);
  const [checks, setChecks] = useState(0);

  function goTo(target: Target) {
    setTarget(target);
    dispatch({ type: "choose", n: target.n });
  }
  // Reveal lies far from the grid, which is what it brings up.
  const wasRevealed = useRef(revealed);
  useLayoutEffect(() => {
    if (revealed && !wasRevealed.current) setTarget({ n: chosen, focus: true });
    wasRevealed.current = revealed;
  }, [revealed]);

  const mark = (letter: Mark | null) => dispatch({ type: "mark", n: chosen, mark: letter });
  const face = (n: number): Face => ({
    ...markedFace(marks[n], wins[n] === 1, revealed),
    ring: reachable.includes(n) ? "reachable" : undefined,
  });

  const above = (
    <div class="marking">
      <Pane>
        {revealed ? explainOutcome(chosen, rules).sentence : movesSentence(chosen, rules)}
      </Pane>
      <div class="marks">
        {(["W", "L"] as const).map((letter) => (
          <Button
            key={letter}
            aria-pressed={marks[chosen]?.startsWith(letter) ?? false}
            onClick={() => mark(letter)}
          >
            <span class="verb">Mark</span> <span translate={false}>{letter}</span>
          </Button>
        ))}
        <Button onClick={() => mark(null)}>Erase</Button>
      </div>
    </div>
  );

  return (
    <Grid
      above={above}
      last={last}
      settings={{ to: last, columns, show: "wins" }}
      target={browsed ?? opening}
      chosen={chosen}
      face={face}
      onTarget={goTo}
      onChoose={(n) => dispatch({ type: "choose", n })}
      onKey={(n, event) => {
        const letter = markOfKey(event);
        if (letter === undefined) return;
        event.preventDefault();
        dispatch({ type: "mark", n, mark: letter });
      }}
    >
      {({ scrolls }) => (
        <>
          <div class="score">
            <Button
              class="primary"
              onClick={() => {
                dispatch({ type: "check" });
                setChecks(checks + 1);
              }}
            >
              Check
            </Button>
            <Pane>
              {checks > 0 && isBlank(marks)
                ? "Nothing is marked yet. Choose a number, then Mark W or Mark L."
                : scoreSentence(marks, last, wins, revealed)}
            </Pane>
          </div>
          <p class="note">
            Choose a number, then mark it with the buttons or the W and L keys.{" "}
            <span class="key reachable">Dashed</span> numbers are one move away.
          </p>
          {scrolls && (
            <NumberForm
              label="Go to"
              subject="A position in this table"
              action="Go"
              max={last}
              onSubmit={(n) => goTo({ n, focus: true })}
            />
          )}
          <div class="clearing">
            <ConfirmButton
              label="Clear"
              question="Clear this sheet?"
              consequence="Its marks, first try and name go, and Undo clear brings them back until you mark again. If they are someone else’s, press Next pupil instead."
              yes="Clear the sheet"
              onConfirm={() => dispatch({ type: "clear" })}
            />
            {logOf(state, records).cleared && isBlank(marks) && (
              <Button onClick={() => dispatch({ type: "unclear" })}>Undo clear</Button>
            )}
          </div>
        </>
      )}
    </Grid>
  );
}

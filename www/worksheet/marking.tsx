import { winTable } from "divisor-game";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { NumberForm } from "../controls/line-form.tsx";
import { Pane } from "../controls/pane.tsx";
import { explainOutcome, listCellsAfter } from "../explainer/cells.ts";
import { getRulesKey } from "../game/rules.ts";
import { SHORTEST_DEFAULT } from "../game/table-settings.ts";
import type { Face } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { NextPupil } from "./hand-in.tsx";
import { describeScore, drawMark, isBlank, type Mark } from "./marks.ts";
import { GoOnButton } from "./name.tsx";
import { getWorksheet, type SheetProps } from "./state.ts";
import { describeMoves } from "./task.ts";

const MARK_KEYS: Record<string, Mark | null> = { w: "W", l: "L", delete: null, backspace: null };

/** If the letters are not Latin, this goes by where W and L are on a US keyboard. */
function readMarkKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (ctrlKey || metaKey || altKey) return undefined;
  const isLatin = /^[ -~]+$/.test(key);
  return MARK_KEYS[(isLatin ? key : code.replace(/^Key/, "")).toLowerCase()];
}

/** The grid and its buttons. Choosing a cell only shows its moves; the buttons mark it. */
export function Marking({ state, sheet, dispatch }: SheetProps) {
  const { columns, chosen, revealed } = state;
  const { rules, last } = getWorksheet(state);
  const { marks, isClosed } = sheet;
  const wins = useMemo(() => winTable(last, rules), [last, getRulesKey(rules)]);
  const reachable = useMemo(() => listCellsAfter(chosen, rules), [chosen, getRulesKey(rules)]);
  const defaultTarget = useMemo<Target>(() => ({ n: chosen }), [chosen]);
  const [requestedTarget, setTarget] = useState(defaultTarget);
  const [hasCheckedNothing, setCheckedNothing] = useState(false);
  if (hasCheckedNothing && !isBlank(marks)) setCheckedNothing(false);
  const buttons = useRef<HTMLDivElement>(null);

  function goTo(target: Target) {
    // Scroll to the pressed cell only if the sticky Mark buttons cover part of it.
    const top = document.activeElement?.getBoundingClientRect().top ?? 0;
    const isCovered = top < (buttons.current?.getBoundingClientRect().bottom ?? 0);
    setTarget(isCovered ? { n: target.n, focus: true } : target);
    dispatch({ type: "choose", n: target.n });
  }
  // The Reveal button is far below the grid, so scroll to the grid when the key appears.
  const wasRevealed = useRef(revealed);
  useLayoutEffect(() => {
    if (revealed && !wasRevealed.current) setTarget({ n: chosen, focus: true });
    wasRevealed.current = revealed;
  }, [revealed]);

  function check() {
    dispatch({ type: "check" });
    setCheckedNothing(true);
  }
  const mark = (letter: Mark | null) => dispatch({ type: "mark", n: chosen, mark: letter });
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const letter = readMarkKey(event);
      const isIn = (selector: string) => (event.target as Element).closest(selector);
      if (letter === undefined || isIn("input, dialog") || (!letter && !isIn(".grid"))) return;
      event.preventDefault();
      mark(letter);
      setTarget({ n: chosen, focus: true });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const drawCell = (n: number): Face => ({
    ...drawMark(marks[n], wins[n] === 1, revealed),
    ring: reachable.includes(n) ? "reachable" : undefined,
  });

  const task = isClosed ? "This sheet is handed in. Who is next?" : describeMoves(chosen, rules);
  const above = (
    <div class="marking stack tight" ref={buttons}>
      <Pane>{revealed ? explainOutcome(chosen, rules).sentence : task}</Pane>
      {isClosed ? (
        <div class="marks closed">
          <GoOnButton sheet={sheet} dispatch={dispatch} />
          <NextPupil dispatch={dispatch} />
        </div>
      ) : (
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
          <Button class="quiet" onClick={() => mark(null)}>
            Erase
          </Button>
        </div>
      )}
    </div>
  );

  return (
    <>
      <Grid
        above={above}
        last={last}
        settings={{ to: last, columns, show: "wins" }}
        target={requestedTarget.n === chosen ? requestedTarget : defaultTarget}
        chosen={chosen}
        face={drawCell}
        onTarget={goTo}
      />
      <div class="score">
        {!isClosed && (
          <Button class="primary" onClick={check}>
            Check
          </Button>
        )}
        <Pane>
          {hasCheckedNothing
            ? "Nothing is marked yet. Choose a number, then Mark W or Mark L."
            : describeScore(marks, last, wins, revealed)}
        </Pane>
      </div>
      <p class="note">
        Choose a number, then mark it with the buttons or the W and L keys.{" "}
        <span class="key reachable">Dashed</span> numbers are one move away.
      </p>
      {last > SHORTEST_DEFAULT && (
        <NumberForm
          label="Go to"
          subject="cell"
          action="Go"
          max={last}
          onSubmit={(n) => goTo({ n, focus: true })}
        />
      )}
      <div class="row">
        <ConfirmButton
          class="quiet"
          label="Clear"
          idle={isClosed}
          question="Clear this sheet?"
          consequence="This rubs out every mark. The name and the first-try score stay. If the marks are someone else’s, press Next pupil instead."
          yes="Clear the sheet"
          onConfirm={() => dispatch({ type: "clear" })}
        />
      </div>
    </>
  );
}

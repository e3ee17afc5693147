import { legalMoves, winTable } from "divisor-game";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Disclosure } from "../controls/disclosure.tsx";
import { Select, Switch } from "../controls/fields.tsx";
import { NumberForm } from "../controls/number-form.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { useWidth } from "../controls/use-width.ts";
import { answerFace, worksheetFace } from "../state/cells.ts";
import { explain } from "../state/explanation.ts";
import { type Game, pilesAt } from "../state/game.ts";
import type { Setup } from "../state/setup.ts";
import { LONGEST_TABLE, lastPosition, type Sheet } from "../state/sheet.ts";
import { TABLES, type View, viewsFor } from "../state/values.ts";
import { columnsFor } from "../state/viewport.ts";
import { checked, type Marks, nextMark, withMark } from "../state/worksheet.ts";
import { Caption } from "./caption.tsx";
import { Explanation } from "./explanation.tsx";
import { type Cell, Grid, type Target } from "./grid.tsx";
import { Plot } from "./plot.tsx";
import { Settings } from "./settings.tsx";
import { WorksheetBar } from "./worksheet-bar.tsx";

const VIEW_NAMES: Record<View, string> = {
  wins: "Win or lose",
  remoteness: "Remoteness",
  grundy: "Grundy values",
};

interface Props {
  game: Game;
  sheet: Sheet;
  onSheet: (changes: Partial<Sheet>) => void;
  onStart: (setup: Setup) => void;
}

export function TablePanel({ game, sheet, onSheet, onStart }: Props) {
  const { setup } = game;
  const { rules } = setup;
  const rulesKey = `${rules.minDivisor} ${rules.misere}`;
  const piles = pilesAt(game);
  const last = lastPosition(sheet, setup.piles);

  const [askedView, setView] = useState<View>("wins");
  const { views, reason } = viewsFor(setup);
  const view = sheet.answersHidden ? null : views.includes(askedView) ? askedView : views[0];
  const wins = useMemo(() => winTable(last, rules), [last, rulesKey]);
  const values = useMemo(
    () => (view && view !== "wins" ? TABLES[view](last, rules) : wins),
    [view, wins],
  );

  // Kept for each rule set, so that trying another game loses no pupil's work.
  const [allMarks, setAllMarks] = useState<Record<string, Marks>>({});
  const marks: Marks = allMarks[rulesKey] ?? new Map();
  const setMarks = (changed: Marks) => setAllMarks({ ...allMarks, [rulesKey]: changed });

  const [picked, setChosen] = useStateFor<number>(rulesKey);
  const chosen = picked !== null && picked <= last ? picked : null;
  const explanation = useMemo(
    () => (chosen ? explain(chosen, rules, view) : null),
    [chosen, rulesKey, view],
  );
  const reachable = useMemo(
    () => new Set(piles.flatMap((pile) => legalMoves(pile, rules).map((x) => pile - x))),
    [piles, rules],
  );

  const grid = useRef<HTMLDivElement>(null);
  const width = useWidth(grid, 440);
  const columns = columnsFor(width, sheet.columns);
  const [target, setTarget] = useState<Target>({ n: 1, focus: false });
  useLayoutEffect(() => {
    const inView = piles.find((pile) => pile <= last);
    if (inView && !grid.current?.contains(document.activeElement))
      setTarget({ n: inView, focus: false });
  }, [piles]);

  function goTo(n: number) {
    if (n > last) onSheet({ to: n });
    setTarget({ n, focus: true });
    setChosen(n);
  }

  function choose(n: number) {
    goTo(n);
    if (!view) setMarks(withMark(marks, n, nextMark(marks.get(n)?.mark)));
  }

  function type(n: number, key: string) {
    const letter = key.toUpperCase();
    if (view) return;
    if (letter === "W" || letter === "L") setMarks(withMark(marks, n, letter));
    if (key === "Delete" || key === "Backspace") setMarks(withMark(marks, n, undefined));
  }

  function cell(n: number): Cell {
    const face = view
      ? answerFace(view, values[n] ?? 0, wins[n] === 1)
      : worksheetFace(marks.get(n));
    const [role, said] = piles.includes(n)
      ? ["current", ", current position"]
      : reachable.has(n)
        ? ["reachable", ", one move away"]
        : ["", ""];
    const roles = [role, explanation?.cells.includes(n) ? "linked" : ""];
    return { ...face, spoken: face.spoken + said, roles, chosen: n === chosen };
  }

  return (
    <section class="card stack close" aria-labelledby="table-title">
      <div class="row spread">
        <h2 id="table-title">Win/lose table</h2>
        <Switch
          label="Hide answers"
          value={!view}
          onChange={(answersHidden) =>
            onSheet({ answersHidden, ...(answersHidden && { to: last }) })
          }
        />
      </div>
      <Grid
        element={grid}
        width={width}
        last={last}
        columns={columns}
        target={target}
        cell={cell}
        onTarget={setTarget}
        onChoose={choose}
        onType={type}
      />
      <Caption piles={piles} rules={rules} last={last} view={view} />
      {!view && (
        <WorksheetBar
          marks={marks}
          last={last}
          onCheck={() => setMarks(checked(marks, wins))}
          onReveal={() => {
            onSheet({ answersHidden: false });
            setTarget({ n: target.n, focus: true });
          }}
        />
      )}
      <Explanation
        chosen={chosen}
        explanation={explanation}
        setup={setup}
        onGoTo={goTo}
        onStart={onStart}
      />
      <div class="row fields">
        {view && (
          <Select
            label="Show"
            value={view}
            onChange={setView}
            options={views.map((offered) => [offered, VIEW_NAMES[offered]] as const)}
          />
        )}
        <NumberForm
          label="Go to"
          subject="The position"
          action="Go"
          max={LONGEST_TABLE}
          onSubmit={goTo}
        />
      </div>
      {view && reason && <p class="note">{reason}</p>}
      <div>
        <Disclosure summary="Range, columns, CSV and print">
          <Settings sheet={sheet} rules={rules} last={last} columns={columns} onSheet={onSheet} />
        </Disclosure>
        {view && piles.length === 1 && (
          <Disclosure summary="Plot of remoteness">
            <Plot last={last} rules={rules} />
          </Disclosure>
        )}
      </div>
    </section>
  );
}

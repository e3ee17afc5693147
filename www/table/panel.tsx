import { legalMoves } from "divisor-game";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Disclosure } from "../controls/disclosure.tsx";
import { Select, Switch } from "../controls/fields.tsx";
import { NumberForm } from "../controls/number-form.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { useWidth } from "../controls/use-width.ts";
import { type Face, worksheetFace } from "../state/cells.ts";
import { explain } from "../state/explanation.ts";
import { type Game, pilesAt } from "../state/game.ts";
import { rulesKey, type Setup } from "../state/setup.ts";
import { LONGEST_TABLE, type Sheet } from "../state/sheet.ts";
import { type View, viewsFor } from "../state/values.ts";
import { columnsFor } from "../state/viewport.ts";
import { Caption } from "./caption.tsx";
import { Explanation } from "./explanation.tsx";
import { type Cell, Grid, type Target } from "./grid.tsx";
import { Plot } from "./plot.tsx";
import { Settings } from "./settings.tsx";
import { useMarks } from "./use-marks.ts";
import { WorksheetBar } from "./worksheet-bar.tsx";

const VIEW_NAMES: Record<View, string> = {
  wins: "Win or lose",
  remoteness: "Remoteness",
  grundy: "Grundy",
};

export interface TableProps {
  game: Game;
  sheet: Sheet;
  onSheet: (changes: Partial<Sheet>) => void;
  onStart: (setup: Setup) => void;
}

interface Props extends TableProps {
  last: number;
  /** Null on a worksheet, as `answer` is. */
  view: View | null;
  answer: ((n: number) => Face) | null;
}

export function TablePanel({ game, sheet, onSheet, onStart, last, view, answer }: Props) {
  const { setup } = game;
  const { rules } = setup;
  const variant = rulesKey(rules);
  const piles = pilesAt(game);
  const { views, reason } = viewsFor(setup);
  const worksheet = useMarks(rules, last);

  const [picked, setChosen] = useStateFor<number>(variant);
  const chosen = picked !== null && picked <= last ? picked : null;
  const explanation = useMemo(
    () => (chosen ? explain(chosen, rules, view) : null),
    [chosen, variant, view],
  );
  const reachable = useMemo(
    () => new Set(piles.flatMap((pile) => legalMoves(pile, rules).map((x) => pile - x))),
    [piles, rules],
  );

  const grid = useRef<HTMLDivElement>(null);
  const width = useWidth(grid, 440);
  const columns = columnsFor(width, sheet.columns);
  const [target, setTarget] = useState<Target>({ n: 1, focus: false });
  const movedPile = piles[game.moves[game.cursor - 1]?.pile ?? 0] ?? 1;
  const followed = [movedPile, ...piles].find((pile) => pile <= last);
  useLayoutEffect(() => {
    const isBrowsing = grid.current?.contains(document.activeElement);
    if (followed && !isBrowsing) setTarget({ n: followed, focus: false });
  }, [piles, followed]);

  function goTo(n: number) {
    if (n > last) onSheet({ to: n });
    setTarget({ n, focus: true });
    setChosen(n);
  }

  function choose(n: number) {
    goTo(n);
    if (!view) worksheet.tap(n);
  }

  function cell(n: number): Cell {
    const face = answer ? answer(n) : worksheetFace(worksheet.marks.get(n));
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
          onChange={(answersHidden) => onSheet({ answersHidden })}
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
        onType={(n, key) => !view && worksheet.type(n, key) && setChosen(n)}
      />
      {!view && (
        <WorksheetBar
          marks={worksheet.marks}
          last={last}
          onCheck={worksheet.check}
          onClear={worksheet.clear}
          onReveal={() => {
            onSheet({ answersHidden: false });
            setTarget({ n: target.n, focus: true });
          }}
        />
      )}
      <Explanation
        chosen={chosen}
        explanation={explanation}
        prompt={view ? "Choose a cell to see why." : "Tap a cell to mark it and see its moves."}
        setup={setup}
        onGoTo={goTo}
        onStart={onStart}
      />
      <Caption piles={piles} rules={rules} last={last} view={view} />
      <div class="row fields">
        {view && (
          <Select
            label="Show"
            value={view}
            onChange={(asked) => onSheet({ view: asked })}
            options={views}
            names={VIEW_NAMES}
          />
        )}
        <NumberForm
          label="Go to"
          subject="The position"
          action="Go"
          max={view ? LONGEST_TABLE : last}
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

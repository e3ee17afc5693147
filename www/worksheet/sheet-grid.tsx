import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { NumberForm } from "../controls/line-form.tsx";
import { listCellsAfter } from "../explainer/cells.ts";
import { getRulesKey } from "../game/rules.ts";
import { SHORTEST_DEFAULT } from "../game/table-settings.ts";
import type { CellContent } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { say } from "../words/say.ts";
import { getWorksheet, type WorksheetProps } from "./state.ts";

interface Props extends WorksheetProps {
  getContent: (n: number) => CellContent;
  /** Stays in view with the grid. */
  above: ComponentChildren;
  /** Each new object moves the focus to the chosen cell. */
  focusRequest: object | null;
  /** Between the grid and Go to. */
  children?: ComponentChildren;
}

/** The grid of the cover or of a sheet. Choosing a cell outlines its moves, and marks nothing. */
export function SheetGrid({ state, dispatch, getContent, above, focusRequest, children }: Props) {
  const { columns, chosen } = state;
  const { rules, last } = getWorksheet(state);
  const reachable = useMemo(() => listCellsAfter(chosen, rules), [chosen, getRulesKey(rules)]);
  const defaultTarget = useMemo<Target>(() => ({ n: chosen }), [chosen]);
  const [requestedTarget, setTarget] = useState(defaultTarget);
  const band = useRef<HTMLDivElement>(null);
  const firstRequest = useRef(focusRequest);
  useLayoutEffect(() => {
    if (focusRequest && focusRequest !== firstRequest.current) {
      setTarget({ n: chosen, focus: true });
    }
  }, [focusRequest]);

  function goTo(target: Target) {
    // Scroll to the pressed cell only if the sticky band above the grid covers part of it.
    const top = document.activeElement?.getBoundingClientRect().top ?? 0;
    const isCovered = top < (band.current?.getBoundingClientRect().bottom ?? 0);
    setTarget(isCovered ? { n: target.n, focus: true } : target);
    dispatch({ type: "choose", n: target.n });
  }

  return (
    <>
      <Grid
        above={
          <div class="marking stack tight" ref={band}>
            {above}
          </div>
        }
        last={last}
        settings={{ to: last, columns, show: "wins" }}
        target={requestedTarget.n === chosen ? requestedTarget : defaultTarget}
        chosen={chosen}
        getContent={(n) => ({
          ...getContent(n),
          ring: reachable.includes(n) ? "reachable" : undefined,
        })}
        onTarget={goTo}
      />
      {children}
      {last > SHORTEST_DEFAULT && (
        <NumberForm
          label={say("table-go-to")}
          subject="cell"
          action={say("table-go")}
          max={last}
          onSubmit={(n) => goTo({ n, focus: true })}
        />
      )}
    </>
  );
}

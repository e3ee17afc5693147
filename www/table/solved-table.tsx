import { useMemo } from "preact/hooks";
import { Lagging } from "../controls/lagging.tsx";
import { rulesKey } from "../state/setup.ts";
import { lastPosition, shownView } from "../state/sheet.ts";
import { facesFor } from "../state/values.ts";
import { TablePanel, type TableProps } from "./panel.tsx";

/** Never changes, so only the first drawing lags. */
const FIRST_DRAWING = {};

/** Solves the table. Its first drawing, slow while the page is cold, waits for the next task. */
export function SolvedTable(props: TableProps) {
  const { setup } = props.game;
  const last = lastPosition(props.sheet, setup.piles);
  const view = shownView(props.sheet, setup);
  const answer = useMemo(
    () => view && facesFor(view, last, setup.rules),
    [view, last, rulesKey(setup.rules)],
  );
  // Not drawn again for a move on the board until the table's own game has caught up.
  return useMemo(
    () => (
      <Lagging value={FIRST_DRAWING}>
        {() => <TablePanel {...props} last={last} view={view} answer={answer} />}
      </Lagging>
    ),
    [props.game, props.sheet],
  );
}

// biome-ignore-all lint/a11y/useSemanticElements: a real table cannot place its rows freely
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take focus, not the rows

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { useDeferred } from "../controls/use-deferred.ts";
import { useSize } from "../controls/use-size.ts";
import type { TableSettings } from "../game/table-settings.ts";
import { say } from "../words/say.ts";
import { Cell, type CellContent } from "./cell.tsx";
import {
  countColumns,
  countRowsInView,
  findCellAfterKey,
  findScrollTop,
  getRowTop,
  labelCell,
  listRowsToDraw,
  makeViewport,
  ROW_EM,
} from "./viewport.ts";

/** The cell to bring into the grid's view. Each new object is a new request. */
export interface Target {
  n: number;
  /** Also focuses the cell, and scrolls the page to it if needed. */
  focus?: boolean;
  /** The cell was just pressed, so the grid does not scroll, even if the cell is partly hidden. */
  pressed?: boolean;
}

interface Props {
  last: number;
  settings: TableSettings;
  target: Target;
  chosen: number | null;
  getContent: (n: number) => CellContent;
  onTarget: (target: Target) => void;
  onChoose?: (n: number) => void;
  /** Stays in view with the grid. Its height must not change, or it could cover the focused cell. */
  above?: ComponentChildren;
}

/** The scrolling grid: one tab stop, with only the rows near the view in the document. */
export function Grid(props: Props) {
  const room = useRef<HTMLDivElement>(null);
  const size = useDeferred(useSize(room));
  return (
    <div class="grid-room" ref={room}>
      {props.above && <div class="over-grid">{props.above}</div>}
      {size ? (
        <Scroller {...props} width={size.width / size.em} em={size.em} />
      ) : (
        <div class="table-to-come" />
      )}
    </div>
  );
}

/** `width` is in em, and `em` in pixels. */
function Scroller(props: Props & { width: number; em: number }) {
  const { last, settings, target, chosen, getContent, onTarget, onChoose, width, em } = props;
  const columns = countColumns(width, settings.columns, last);
  const inView = countRowsInView(width, settings);
  const element = useRef<HTMLDivElement>(null);
  const activeCell = useRef<HTMLDivElement>(null);
  const activeRoom = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: inView * ROW_EM * em });
  const [shown, setShown] = useState<Target>();

  const getViewport = (height: number) =>
    makeViewport(Math.ceil(last / columns), ROW_EM * em, height, devicePixelRatio);
  const viewport = getViewport(view.height);
  const scrollTop = Math.max(0, Math.min(view.top, viewport.scrollHeight - view.height));
  const active = Math.min(target.n, last);
  const activeRow = Math.floor((active - 1) / columns);
  // The active row is always drawn, because removing it would lose the focus.
  const rows = [...new Set([...listRowsToDraw(viewport, scrollTop), activeRow])].sort(
    (a, b) => a - b,
  );

  function recordView({ scrollTop: top, clientHeight: height }: HTMLElement) {
    if (top !== view.top || height !== view.height) setView({ top, height });
  }
  function show(request: Target) {
    const grid = element.current;
    if (!grid) return;
    if (!request.pressed) {
      grid.scrollTop = findScrollTop(getViewport(grid.clientHeight), activeRow, grid.scrollTop);
    }
    recordView(grid);
    if (request.focus || grid.matches(":focus-within")) setShown(request);
  }
  const focusActive = () => activeCell.current?.focus({ preventScroll: true });
  useLayoutEffect(() => show({ n: active }), [columns, last, em]);
  useLayoutEffect(() => show(target), [target]);
  // This runs after the next render, when the row is in place.
  useLayoutEffect(() => {
    if (shown) focusActive();
    if (shown?.focus) scrollIntoView(activeRoom.current);
  }, [shown]);

  function onKeyDown(event: KeyboardEvent) {
    const { key, altKey } = event;
    const modified = event.ctrlKey || event.metaKey;
    const next = altKey ? undefined : findCellAfterKey(key, modified, active, columns, last);
    if (next !== undefined) onTarget({ n: next, focus: true });
    else if (key === "Enter" || key === " ") onChoose?.(active);
    else return;
    event.preventDefault();
  }

  function drawCell(n: number) {
    return (
      <Cell
        key={n}
        n={n}
        shownAs={labelCell(n, width / columns)}
        content={getContent(n)}
        ref={n === active ? activeCell : null}
        tabIndex={n === active ? 0 : -1}
        aria-selected={n === chosen}
        onClick={() => {
          onTarget({ n, pressed: true });
          onChoose?.(n);
        }}
        onFocus={({ currentTarget }) =>
          n === active && currentTarget.matches(":focus-visible") && show({ n, focus: true })
        }
      />
    );
  }

  const lowest = view.height - viewport.rowHeight;
  const activeTop = Math.max(
    0,
    Math.min(lowest, getRowTop(viewport, activeRow, scrollTop) - scrollTop),
  );
  return (
    <>
      <div
        class="in-view"
        ref={activeRoom}
        style={{ top: `${activeTop}px`, bottom: `${lowest - activeTop}px` }}
      />
      <div
        class={width / columns < 2.25 ? "grid narrow" : "grid"}
        role="grid"
        aria-label={say("table-title")}
        aria-rowcount={viewport.rows}
        aria-colcount={columns}
        // Without this, Firefox makes the scrolling box an extra tab stop.
        tabIndex={-1}
        ref={element}
        // A minimum font size makes the measured em larger than the inherited one.
        style={{ fontSize: `${em}px`, height: `${inView * ROW_EM}em`, "--columns": columns }}
        onScroll={({ currentTarget }) => recordView(currentTarget)}
        onFocus={({ target, currentTarget }) => target === currentTarget && focusActive()}
        onKeyDown={onKeyDown}
      >
        <div role="rowgroup" style={{ height: `${viewport.scrollHeight}px` }}>
          {rows.map((row) => (
            <div
              key={row}
              role="row"
              aria-rowindex={row + 1}
              style={{ top: `${getRowTop(viewport, row, scrollTop)}px` }}
            >
              {Array.from({ length: Math.min(columns, last - row * columns) }, (_, column) =>
                drawCell(row * columns + column + 1),
              )}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}

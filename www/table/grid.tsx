// biome-ignore-all lint/a11y/useSemanticElements: a real table cannot place its rows freely
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take focus, not the rows
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextTask } from "../controls/next-task.ts";
import { cellLabel, type Face } from "../state/cells.ts";
import {
  cellAfterKey,
  ROW_HEIGHT,
  rowsToDraw,
  rowTop,
  scrollToShow,
  viewportFor,
} from "../state/viewport.ts";

export interface Cell extends Face {
  /** Its part in the game and in the explanation, as class names. */
  roles: readonly string[];
  chosen: boolean;
}

/** A cell to bring into view. Each new object is a new request. */
export interface Target {
  n: number;
  focus: boolean;
}

interface Props {
  element: RefObject<HTMLDivElement | null>;
  width: number;
  last: number;
  columns: number;
  target: Target;
  cell: (n: number) => Cell;
  onTarget: (target: Target) => void;
  onChoose: (n: number) => void;
  onType: (n: number, key: string) => void;
}

/** The scrolling grid: one tab stop, with only the rows near the view in the document. */
export function Grid({
  element,
  width,
  last,
  columns,
  target,
  cell,
  onTarget,
  onChoose,
  onType,
}: Props) {
  const [scrolled, setScrolled] = useState(0);
  const viewport = viewportFor(last, columns);
  const scrollTop = Math.min(scrolled, viewport.scrollHeight - viewport.height);
  const active = Math.min(target.n, last);
  const activeRow = Math.floor((active - 1) / columns);
  const activeCell = useRef<HTMLDivElement>(null);
  // The active row stays when it scrolls away, or the focus would go with it.
  const rows = [...new Set([...rowsToDraw(viewport, scrollTop), activeRow])].sort((a, b) => a - b);

  function showActive() {
    const grid = element.current;
    if (!grid) return;
    grid.scrollTop = scrollToShow(viewport, activeRow, grid.scrollTop);
    setScrolled(grid.scrollTop);
  }
  useLayoutEffect(showActive, [target, columns, last]);

  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!target.focus && !hadFocus) return;
    activeCell.current?.focus({ preventScroll: true });
    // The page may have to scroll too, once the row is in its place.
    nextTask().then(() => activeCell.current?.scrollIntoView({ block: "nearest" }));
  }, [target]);

  function onKeyDown(event: KeyboardEvent) {
    const modified = event.ctrlKey || event.metaKey;
    const next = event.altKey
      ? undefined
      : cellAfterKey(event.key, modified, active, columns, last);
    if (next !== undefined) onTarget({ n: next, focus: true });
    else if (event.key === "Enter" || event.key === " ") onChoose(active);
    else return modified ? undefined : onType(active, event.key);
    event.preventDefault();
  }

  function drawCell(n: number) {
    const { text, spoken, tone, roles, chosen } = cell(n);
    return (
      <div
        key={n}
        role="gridcell"
        ref={n === active ? activeCell : null}
        tabIndex={n === active ? 0 : -1}
        aria-selected={chosen}
        aria-current={roles.includes("current") || undefined}
        class={["cell", tone, ...roles].join(" ")}
        onClick={() => onChoose(n)}
        onKeyDown={onKeyDown}
        onFocus={({ currentTarget }) =>
          n === active && currentTarget.matches(":focus-visible") && showActive()
        }
      >
        <small aria-hidden="true">{cellLabel(n, width / columns)}</small>
        <b aria-hidden="true">{text}</b>
        <span class="spoken">{`${n}, ${spoken}`}</span>
      </div>
    );
  }

  return (
    <div
      class={width / columns < 36 ? "grid narrow" : "grid"}
      role="grid"
      aria-label="Win/lose table"
      aria-rowcount={viewport.rows}
      aria-colcount={columns}
      ref={element}
      style={{ height: `${viewport.height}px`, "--columns": columns, "--row": `${ROW_HEIGHT}px` }}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
    >
      <div role="rowgroup" style={{ height: `${viewport.scrollHeight}px` }}>
        {rows.map((row) => (
          <div
            key={row}
            role="row"
            aria-rowindex={row + 1}
            style={{ top: `${rowTop(viewport, row, scrollTop)}px` }}
          >
            {Array.from({ length: Math.min(columns, last - row * columns) }, (_, column) =>
              drawCell(row * columns + column + 1),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

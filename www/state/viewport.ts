// The geometry of a grid that draws only the rows in view.

export const ROW_HEIGHT = 44;
const NARROWEST_CELL = 24;
const ROWS_IN_VIEW = 10;
/** Browsers cap an element's height, Firefox near 17 million pixels. A longer grid scrolls faster. */
const TALLEST_SCROLL = 8_000_000;

export function columnsFor(width: number, asked: number | null): number {
  if (asked !== null) return Math.max(1, Math.min(asked, Math.floor(width / NARROWEST_CELL)));
  return [10, 8, 6, 5, 4].find((columns) => width / columns >= ROW_HEIGHT) ?? 3;
}

export interface Viewport {
  rows: number;
  height: number;
  scrollHeight: number;
  /** Pixels of rows that pass for each pixel scrolled. */
  speed: number;
}

export function viewportFor(last: number, columns: number): Viewport {
  const rows = Math.ceil(last / columns);
  const height = Math.min(rows, ROWS_IN_VIEW) * ROW_HEIGHT;
  const scrollHeight = Math.min(rows * ROW_HEIGHT, TALLEST_SCROLL);
  const speed = scrollHeight > height ? (rows * ROW_HEIGHT - height) / (scrollHeight - height) : 1;
  return { rows, height, scrollHeight, speed };
}

/** The rows in view, and half a view each way so that scrolling meets no gap. */
export function rowsToDraw({ rows, speed }: Viewport, scrollTop: number): number[] {
  const top = Math.floor((scrollTop * speed) / ROW_HEIGHT) - ROWS_IN_VIEW / 2;
  return Array.from({ length: 2 * ROWS_IN_VIEW + 1 }, (_, offset) => top + offset).filter(
    (row) => row >= 0 && row < rows,
  );
}

export function rowTop({ speed }: Viewport, row: number, scrollTop: number): number {
  return row * ROW_HEIGHT - scrollTop * (speed - 1);
}

/** The nearest scroll position at which a row is wholly in view. */
export function scrollToShow({ height, speed }: Viewport, row: number, scrollTop: number): number {
  const [least, most] = [((row + 1) * ROW_HEIGHT - height) / speed, (row * ROW_HEIGHT) / speed];
  return Math.max(0, Math.min(Math.floor(most), Math.max(Math.ceil(least), scrollTop)));
}

/** Where a key leads from the cell `n`, or undefined for a key that does not move. */
export function cellAfterKey(
  key: string,
  toEnd: boolean,
  n: number,
  columns: number,
  last: number,
): number | undefined {
  const rowStart = n - ((n - 1) % columns);
  const inColumn = (target: number) => (target >= 1 && target <= last ? target : n);
  const target = {
    ArrowLeft: n - 1,
    ArrowRight: n + 1,
    ArrowUp: inColumn(n - columns),
    ArrowDown: inColumn(n + columns),
    PageUp: n - ROWS_IN_VIEW * columns,
    PageDown: n + ROWS_IN_VIEW * columns,
    Home: toEnd ? 1 : rowStart,
    End: toEnd ? last : rowStart + columns - 1,
  }[key];
  return target === undefined ? undefined : Math.max(1, Math.min(last, target));
}

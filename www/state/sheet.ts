// The table's settings. A link carries all but the view.
import { limits } from "divisor-game";
import type { Piles, Setup } from "./setup.ts";
import { type View, viewsFor } from "./values.ts";

export interface Sheet {
  /** The last position; null suits the game. */
  to: number | null;
  /** Null suits the screen. */
  columns: number | null;
  answersHidden: boolean;
  view: View;
}

/** The module explains a cell move by move only this far. */
export const LONGEST_TABLE = limits.maxSolved;
export const MOST_COLUMNS = 100;
const SHORTEST_DEFAULT = 60;

/** The view that was asked for if it suits the game, and null on a worksheet. */
export function shownView({ answersHidden, view }: Sheet, setup: Setup): View | null {
  const { views } = viewsFor(setup);
  if (answersHidden) return null;
  return views.includes(view) ? view : views[0];
}

export function lastPosition(sheet: Sheet, start: Piles): number {
  const largest = Math.max(...start);
  return (
    sheet.to ?? (largest > LONGEST_TABLE ? SHORTEST_DEFAULT : Math.max(SHORTEST_DEFAULT, largest))
  );
}

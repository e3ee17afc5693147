// The table's settings, which a link carries.
import { limits } from "divisor-game";
import type { Piles } from "./setup.ts";

export interface Sheet {
  /** The last position; null suits the game. */
  to: number | null;
  /** Null suits the screen. */
  columns: number | null;
  answersHidden: boolean;
}

/** The module explains a cell move by move only this far. */
export const LONGEST_TABLE = limits.maxSolved;
export const MOST_COLUMNS = 100;
const SHORTEST_DEFAULT = 60;

export function lastPosition(sheet: Sheet, start: Piles): number {
  const largest = Math.max(...start);
  return (
    sheet.to ?? (largest > LONGEST_TABLE ? SHORTEST_DEFAULT : Math.max(SHORTEST_DEFAULT, largest))
  );
}

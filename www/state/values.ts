// What the table can show, all of it from the module.
import { grundyTable, remotenessTable, winTable } from "divisor-game";
import type { GameRules, Setup } from "./setup.ts";

export type View = "wins" | "remoteness" | "grundy";

export const TABLES: Record<View, (n: number, rules: GameRules) => Uint8Array | Uint16Array> = {
  wins: winTable,
  remoteness: remotenessTable,
  grundy: grundyTable,
};

/** The views that suit a game, the usual one first, and why the others do not. */
export function viewsFor({ piles, rules }: Setup): {
  views: [View, ...View[]];
  reason: string | null;
} {
  if (piles.length > 1) {
    return {
      views: ["grundy"],
      reason:
        "With several piles, one pile’s win or loss would mislead, so only Grundy values are shown.",
    };
  }
  if (rules.misere) {
    return {
      views: ["wins", "remoteness"],
      reason: "Grundy values are off: they hold only when whoever cannot move loses.",
    };
  }
  return { views: ["wins", "remoteness", "grundy"], reason: null };
}

// What one cell of the table shows and says.
import type { Marked } from "./worksheet.ts";

export interface Face {
  text: string;
  /** For a screen reader. */
  spoken: string;
  tone: "win" | "lose" | "plain" | "wrong";
}

export function worksheetFace(marked: Marked | undefined): Face {
  if (!marked) return { tone: "plain", text: "", spoken: "blank" };
  const { mark, right } = marked;
  if (right === undefined) return { tone: "plain", text: mark, spoken: `marked ${mark}` };
  return right
    ? { tone: mark === "W" ? "win" : "lose", text: `${mark}✓`, spoken: `marked ${mark}, right` }
    : { tone: "wrong", text: `${mark}✗`, spoken: `marked ${mark}, wrong` };
}

const DIGIT_WIDTH = 6.4;

/** The position, or its last digits where the cell is too narrow for all. */
export function cellLabel(n: number, cellWidth: number): string {
  const room = Math.max(3, Math.floor((cellWidth - 4) / DIGIT_WIDTH));
  const digits = String(n);
  return digits.length <= room ? digits : `…${digits.slice(1 - room)}`;
}

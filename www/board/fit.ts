// Which of a pile's moves get a button on the board. Widths are in em, and board.css follows them.

const GAP = 0.3;
const NARROWEST = 2.85;
const NARROWEST_COACHED = 3.9;
const DIGIT = 0.72;
/** The button that leads to the rest. */
export const MORE_WIDTH = 3.4;

export function buttonWidth(subtract: number, coached: boolean): number {
  const digits = String(subtract).length;
  return Math.max(coached ? NARROWEST_COACHED : NARROWEST, (digits + 1) * DIGIT + 0.65);
}

export interface Room {
  width: number;
  rows: number;
  coached: boolean;
}

function fits(widths: readonly number[], room: Room): boolean {
  let [rows, used] = [1, 0];
  for (const width of widths) {
    if (used > 0 && used + width > room.width) [rows, used] = [rows + 1, 0];
    if (rows > room.rows || width > room.width) return false;
    used += width + GAP;
  }
  return true;
}

/** All the moves if they fit. If not, `pinned` and as many of the smallest and largest as do. */
export function movesToShow(
  moves: readonly number[],
  room: Room,
  pinned?: number,
): readonly number[] {
  const widthsOf = (some: readonly number[]) => some.map((move) => buttonWidth(move, room.coached));
  if (fits(widthsOf(moves), room)) return moves;

  let shown = pinned === undefined ? [] : [pinned];
  const add = (move: number | undefined) => {
    const more = [...new Set([...shown, move ?? 0])].sort((a, b) => a - b);
    const isRoom = move !== undefined && fits([...widthsOf(more), MORE_WIDTH], room);
    if (isRoom) shown = more;
    return isRoom;
  };
  for (let index = 0; add(moves[index]); index++) add(moves.at(-1 - index));
  return shown;
}

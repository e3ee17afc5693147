// A pupil's marks on one sheet: how they are saved, graded and drawn.
import { isPlain } from "../browser/plain.ts";
import { formatCount } from "../game/words.ts";
import type { Face } from "../table/cell.tsx";
import { getOutcomeFace } from "../table/values.ts";
import { formatNumber } from "../words/format.ts";

export type Mark = "W" | "L";
/** Each number's mark. Right or wrong is not saved, because `winTable` gives the answers. */
export type Marks = Readonly<Record<string, Mark | `${Mark} checked`>>;
/** The package's `winTable`. */
export type Wins = ArrayLike<number>;

export function areMarks(data: unknown): data is Marks {
  const isMark = ([n, mark]: [string, unknown]) =>
    /^[1-9]\d*$/.test(n) && typeof mark === "string" && /^[WL]( checked)?$/.test(mark);
  return isPlain(data) && Object.entries(data).every(isMark);
}

export const getLetter = (mark: string) => mark.charAt(0) as Mark;
const isChecked = (mark = "") => mark.endsWith("checked");
export const isBlank = (marks: Marks) => Object.keys(marks).length === 0;

const saysWin = (mark: string) => getLetter(mark) === "W";

export function setMark(marks: Marks, n: number, mark: Mark | null): Marks {
  const { [n]: old, ...others } = marks;
  if ((old ? getLetter(old) : null) === mark) return marks;
  return mark ? { ...others, [n]: mark } : others;
}

export function checkMarks(marks: Marks): Marks {
  return Object.fromEntries(
    Object.entries(marks).map(([n, mark]) => [n, `${getLetter(mark)} checked` as const]),
  );
}

export function keepChecked(marks: Marks): Marks {
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => isChecked(mark)));
}

export function listBlanks(marks: Marks, last: number): number[] {
  return Array.from({ length: last }, (_, at) => at + 1).filter((n) => !marks[n]);
}

/** How many marks are right, and the numbers whose marks are wrong. */
export function gradeMarks(marks: Marks, wins: Wins): { right: number; wrong: number[] } {
  const marked = Object.keys(marks).map(Number);
  const wrong = marked.filter((n) => saysWin(marks[n] ?? "") !== (wins[n] === 1));
  return { right: marked.length - wrong.length, wrong };
}

/** A cell as the pupil sees it. Whether it wins shows only once it is checked or `revealed`. */
export function drawMark(marked: string | undefined, wins: boolean, revealed: boolean): Face {
  const answer = getOutcomeFace(wins);
  if (!marked) {
    return revealed
      ? { ...answer, spoken: `blank, ${answer.spoken}` }
      : { tone: "plain", text: "", spoken: "blank" };
  }
  const mark = getLetter(marked);
  const spoken = `marked ${mark}`;
  if (!isChecked(marked) && !revealed) return { tone: "plain", text: mark, spoken };
  if (saysWin(mark) === wins) return { ...answer, text: `${mark}✓`, spoken: `${spoken}, right` };
  if (!revealed) return { tone: "wrong", text: `${mark}✗`, spoken: `${spoken}, wrong` };
  return { ...answer, tone: "wrong", struck: mark, spoken: `${spoken}, wrong, ${answer.spoken}` };
}

export function describeScore(marks: Marks, last: number, wins: Wins, revealed: boolean): string {
  const marked = Object.keys(marks).length;
  const { right, wrong } = gradeMarks(revealed ? marks : keepChecked(marks), wins);
  const unchecked = marked - right - wrong.length;
  const blank = `${formatCount(last - marked, "cell")} still blank`;
  if (unchecked === marked) return `${formatNumber(marked)} marked, ${blank}.`;
  if (right === last) return `All ${formatNumber(last)} right. Well done!`;
  return `${right} right, ${wrong.length} wrong, ${unchecked ? `${unchecked} not checked, ` : ""}${blank}.`;
}

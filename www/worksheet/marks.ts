// A pupil's marks on one worksheet: how they are saved, graded and drawn.
import type { RecordKind } from "../browser/records.ts";
import { counted, numeral } from "../game/words.ts";
import type { Face } from "../table/cell.tsx";
import { outcomeFace } from "../table/values.ts";

export type Mark = "W" | "L";
/** Whether a mark is right is not saved: that is the package's word. */
export type Marks = Readonly<Record<string, Mark | `${Mark} checked`>>;
/** The package's `winTable`. */
export type Wins = ArrayLike<number>;

export function areMarks(data: object): data is Marks {
  return Object.entries(data).every(
    ([n, mark]) =>
      /^[1-9]\d*$/.test(n) && typeof mark === "string" && /^[WL]( checked)?$/.test(mark),
  );
}

/** How releases up to 0.3.0 saved them, by the worksheet's `sheetKey`. */
export const MARKS: RecordKind<Marks> = { name: "worksheet", isSound: areMarks };

export const letterOf = (mark: string) => mark.charAt(0) as Mark;
const isChecked = (mark = "") => mark.endsWith("checked");
export const isBlank = (marks: Marks) => Object.keys(marks).length === 0;

const saysWin = (mark: string) => letterOf(mark) === "W";

export function withMark(marks: Marks, n: number, mark: Mark | null): Marks {
  const { [n]: old, ...others } = marks;
  if ((old ? letterOf(old) : null) === mark) return marks;
  return mark ? { ...others, [n]: mark } : others;
}

export function checked(marks: Marks): Marks {
  return Object.fromEntries(
    Object.entries(marks).map(([n, mark]) => [n, `${letterOf(mark)} checked` as const]),
  );
}

export function onlyChecked(marks: Marks): Marks {
  return Object.fromEntries(Object.entries(marks).filter(([, mark]) => isChecked(mark)));
}

export function blanksIn(marks: Marks, last: number): number[] {
  return Array.from({ length: last }, (_, at) => at + 1).filter((n) => !marks[n]);
}

/** How many marks are right, and the numbers whose marks are wrong. */
export function graded(marks: Marks, wins: Wins): { right: number; wrong: number[] } {
  const marked = Object.keys(marks).map(Number);
  const wrong = marked.filter((n) => saysWin(marks[n] ?? "") !== (wins[n] === 1));
  return { right: marked.length - wrong.length, wrong };
}

/** A cell as the pupil sees it. Whether it wins shows only once it is checked or `revealed`. */
export function markedFace(marked: string | undefined, wins: boolean, revealed: boolean): Face {
  const answer = outcomeFace(wins);
  if (!marked) {
    return revealed
      ? { ...answer, spoken: `blank, ${answer.spoken}` }
      : { tone: "plain", text: "", spoken: "blank" };
  }
  const mark = letterOf(marked);
  const spoken = `marked ${mark}`;
  if (!isChecked(marked) && !revealed) return { tone: "plain", text: mark, spoken };
  if (saysWin(mark) === wins) return { ...answer, text: `${mark}✓`, spoken: `${spoken}, right` };
  if (!revealed) return { tone: "wrong", text: `${mark}✗`, spoken: `${spoken}, wrong` };
  return { ...answer, tone: "wrong", struck: mark, spoken: `${spoken}, wrong, ${answer.spoken}` };
}

export function scoreSentence(marks: Marks, last: number, wins: Wins, revealed: boolean): string {
  const marked = Object.keys(marks).length;
  const { right, wrong } = graded(revealed ? marks : onlyChecked(marks), wins);
  const unchecked = marked - right - wrong.length;
  const blank = `${counted(last - marked, "cell")} still blank`;
  if (unchecked === marked) return `${numeral(marked)} marked, ${blank}.`;
  if (right === last) return `All ${numeral(last)} right. Well done!`;
  return `${right} right, ${wrong.length} wrong, ${unchecked ? `${unchecked} not checked, ` : ""}${blank}.`;
}

// A pupil's marks on one sheet: how they are saved and graded.
import { isPlain } from "../browser/plain.ts";

/** The same in every language. `getLetter` gives the letter that a cell shows. */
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

export const getMark = (saved: string) => saved.charAt(0) as Mark;
export const saysWin = (saved: string) => getMark(saved) === "W";
export const isChecked = (saved: string) => saved.endsWith("checked");
export const countMarks = (marks: Marks) => Object.keys(marks).length;
export const isBlank = (marks: Marks) => countMarks(marks) === 0;

export function setMark(marks: Marks, n: number, mark: Mark | null): Marks {
  const { [n]: old, ...others } = marks;
  if ((old ? getMark(old) : null) === mark) return marks;
  return mark ? { ...others, [n]: mark } : others;
}

export function checkMarks(marks: Marks): Marks {
  // Not prose: the saved form of a mark.
  return Object.fromEntries(
    Object.entries(marks).map(([n, mark]) => [n, `${getMark(mark)} checked` as const]),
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

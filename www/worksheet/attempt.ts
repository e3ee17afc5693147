// A pupil's work on one worksheet, as pure functions. docs/class.md states the rules for a teacher.
import { checked, isBlank, type Mark, type Marks, withMark } from "./marks.ts";

/** "opened" had marks to judge, "earlier" was before a Clear, and "blank" had none. */
export const KEY_USES = ["unopened", "opened", "earlier", "blank"] as const;
/** "cleared" follows an earlier first try, and "inherited" began with another pupil's marks. */
export const STARTS = ["fresh", "cleared", "inherited"] as const;

export interface Attempt {
  name: string;
  /** The id of its result, or 0 until it is handed in. */
  id: number;
  marks: Marks;
  /** Each cell as it stood when first judged. */
  first: Marks;
  key: (typeof KEY_USES)[number];
  start: (typeof STARTS)[number];
}

export interface Attempts {
  current: Attempt;
  /** What Clear took, until the next mark or Hand in. */
  previous?: Attempt;
  /** The code of the last result that was handed in. */
  handedIn?: string;
  /** This range's key was opened, which counts for every range under the same rules. */
  keyOpened?: boolean;
}

export const BLANK: Attempt = {
  name: "",
  id: 0,
  marks: {},
  first: {},
  key: "unopened",
  start: "fresh",
};

const isBegun = ({ marks, first }: Attempt) => !isBlank(marks) || !isBlank(first);

export function judged(attempt: Attempt): Attempt {
  const marks = checked(attempt.marks);
  const first = attempt.key === "opened" ? attempt.first : { ...marks, ...attempt.first };
  return { ...attempt, marks, first };
}

export function afterMark(attempts: Attempts, n: number, mark: Mark | null): Attempts {
  const marks = withMark(attempts.current.marks, n, mark);
  if (marks === attempts.current.marks) return attempts;
  return { ...attempts, current: { ...attempts.current, marks }, previous: undefined };
}

export function afterKey({ current, previous, ...rest }: Attempts): Attempts {
  const closed = (attempt: Attempt): Attempt =>
    isBegun(attempt) ? { ...attempt, first: judged(attempt).first, key: "opened" } : attempt;
  return { ...rest, current: closed(current), previous: previous && closed(previous) };
}

export function afterClear({ current, previous, ...rest }: Attempts): Attempts {
  const key = current.key === "opened" ? "earlier" : current.key;
  const start = isBlank(current.first) ? current.start : "cleared";
  // A second Clear must not put a blank sheet in the place of the marks that the first one took.
  const kept = isBegun(current) ? current : (previous ?? current);
  return { ...rest, current: { ...BLANK, key, start }, previous: kept };
}

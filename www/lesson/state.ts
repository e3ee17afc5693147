// What the Lesson screen remembers.
import type { RecordKind, Records } from "../browser/records.ts";
import type { FieldReader } from "../game/fields.ts";
import { LANGUAGES, type Language } from "./listings.ts";
import { PART_ORDER, type Part } from "./parts.ts";
import { TABLE_SIZES } from "./trace.ts";

/** Where the learner is in every part. */
export interface LessonState {
  part: Part;
  /** The problem: how many counters lie in a row. */
  rowSize: number;
  /** The game tree: its start, the ids of the open nodes, and the id of the one explained. */
  treeFrom: number;
  opened: readonly number[];
  chosen: number;
  /** Recursion and the memo: their start, the step shown, and whether repeats are folded away. */
  callsFrom: number;
  callStep: number;
  folded: boolean;
  /** The table: its last position, and the step of filling it. */
  last: number;
  step: number;
  /** The n whose tries the chart shows. */
  chartAt: number;
  /** Whether the proof is shown. */
  revealed: boolean;
}

type LessonRecord = Partial<Pick<LessonState, "part" | "last" | "step"> & { language: Language }>;

export const LESSON: RecordKind<LessonRecord> = {
  name: "lesson",
  isSound: (data): data is LessonRecord => {
    const { language, part, last, step = 0 } = data;
    const isOneOf = (value: unknown, choices: readonly unknown[]) =>
      value === undefined || choices.includes(value);
    return (
      isOneOf(language, LANGUAGES) &&
      isOneOf(part, PART_ORDER) &&
      isOneOf(last, TABLE_SIZES) &&
      Number.isInteger(step) &&
      Number(step) >= 0
    );
  },
};

export type LessonAction =
  { type: "change"; change: Partial<LessonState> } | { type: "language"; language: Language };

export interface PartProps {
  state: LessonState;
  language: Language;
  onChange: (change: Partial<LessonState>) => void;
  onLanguage: (language: Language) => void;
}

export function initialLesson(records: Records): LessonState {
  const { part = "problem", last = 10, step = 0 } = records.get(LESSON) ?? {};
  return {
    part,
    rowSize: 4,
    treeFrom: 4,
    opened: [],
    chosen: 0,
    callsFrom: 9,
    callStep: 0,
    folded: false,
    last,
    step,
    chartAt: 50,
    revealed: false,
  };
}

/** A link that names no part shows the first, and leaves the saved place alone. */
export function openLesson(
  reader: FieldReader,
  before: LessonState,
  records: Records,
): LessonState {
  const part = reader.word("part", PART_ORDER);
  if (!part) return { ...before, part: "problem" };
  return reduceLesson(before, { type: "change", change: { part } }, records);
}

export function reduceLesson(before: LessonState, action: LessonAction, records: Records) {
  const save = (fields: LessonRecord) =>
    records.set(LESSON, "", { ...records.get(LESSON), ...fields });
  if (action.type === "language") {
    save({ language: action.language });
    return before;
  }
  const state = { ...before, ...action.change };
  // Only what this action changed, so that a look at one part never spoils the place in another.
  if ("part" in action.change) save({ part: state.part });
  if ("step" in action.change) save({ part: state.part, last: state.last, step: state.step });
  return state;
}

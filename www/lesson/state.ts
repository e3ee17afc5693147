// What the Lesson screen remembers.

import type { RecordKind, Records } from "../browser/records.ts";
import type { Screen } from "../screen.ts";
import { say } from "../words/say.ts";
import { CALL_STARTS } from "./calls.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "./listings.ts";
import { PART_ORDER, PARTS, type Part } from "./parts.ts";
import { TABLE_SIZES } from "./trace.ts";

const START = {
  part: "problem" as Part,
  /** The problem: how many counters lie in a row. */
  rowSize: 4,
  /** The game tree: its start, the ids of the open nodes, and the id of the one explained. */
  treeFrom: 4,
  opened: [] as readonly number[],
  chosen: 0,
  /** Recursion: its start, and the step shown. */
  callsFrom: 9,
  callStep: 0,
  /** The memo: its start (null means the same as recursion's), and whether repeats are folded away. */
  memoFrom: null as number | null,
  folded: false,
  /** The table: its last position, and the step of filling it. */
  last: 10,
  step: 0,
  /** The n whose tries the chart shows. */
  chartAt: 50,
  /** Whether the proof is shown. */
  revealed: false,
};
/** Where the learner is in every part. */
export type LessonState = typeof START;

/** The fields that are saved for the next visit. Always save a step with its start or size. */
const RESUMED = ["part", "callsFrom", "callStep", "last", "step"] as const;
type LessonRecord = Partial<
  Pick<LessonState, (typeof RESUMED)[number]> & { language: CodeLanguage }
>;

const isOneOf = (value: unknown, choices: readonly unknown[]) =>
  value === undefined || choices.includes(value);

export const LESSON: RecordKind<LessonRecord> = {
  name: "lesson",
  isSound: (data): data is LessonRecord =>
    isOneOf(data.language, CODE_LANGUAGES) &&
    isOneOf(data.part, PART_ORDER) &&
    isOneOf(data.callsFrom, CALL_STARTS) &&
    isOneOf(data.last, TABLE_SIZES) &&
    [data.callStep, data.step].every((step = 0) => Number.isInteger(step) && Number(step) >= 0),
};

/** The language is not in the state, since all tabs share it. */
export type LessonAction = { type: "change"; change: Partial<LessonState> & LessonRecord };

export interface PartProps {
  state: LessonState;
  language: CodeLanguage;
  onChange: (change: LessonAction["change"]) => void;
}

const pickResumed = (fields: Partial<LessonState>) =>
  Object.fromEntries(RESUMED.filter((key) => key in fields).map((key) => [key, fields[key]]));

function startLesson(records: Records): LessonState {
  return { ...START, ...pickResumed(records.get(LESSON) ?? {}) };
}

function reduceLesson(before: LessonState, action: LessonAction, records: Records) {
  const { language, ...change } = action.change;
  // Save only what has changed, so that two tabs on different parts both keep their places.
  const saved = { part: before.part, ...pickResumed(change), ...(language && { language }) };
  records.set(LESSON, "", { ...records.get(LESSON), ...saved });
  return { ...before, ...change };
}

export const lessonScreen: Screen<LessonState, LessonAction> = {
  start: startLesson,
  open(reader, before, records) {
    const part = reader.readWord("part", PART_ORDER);
    return part ? reduceLesson(before, { type: "change", change: { part } }, records) : before;
  },
  reduce: reduceLesson,
  writeLink: ({ part }) => ({ part }),
  getTitle: ({ part }) => say("lesson-page-title", { title: say(PARTS[part].title) }),
  nameEntry: ({ part }) => part,
};

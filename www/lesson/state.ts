// What the Lesson screen remembers.
import { isRecordOf } from "../browser/merge.ts";
import type { FieldReader, Written } from "../game/fields.ts";
import { LANGUAGES, type Language } from "./listings.ts";
import { PART_ORDER, type Part } from "./parts.ts";
import { TABLE_SIZES } from "./trace.ts";

/** Where the learner is in every part. */
export interface Place {
  part: Part;
  rowSize: number;
  treeFrom: number;
  /** The nodes of the game tree whose moves are shown, and the node that is explained. */
  opened: readonly number[];
  chosen: number;
  callsFrom: number;
  call: number;
  folded: boolean;
  /** The last position of the table, and the step of filling it. */
  last: number;
  step: number;
  chartAt: number;
  revealed: boolean;
}

type Saved = Partial<Pick<Place, "part" | "last" | "step"> & { language: Language }>;

export interface LessonState {
  /** Null until this tab shows the lesson. From then on no other tab can turn its page. */
  place: Place | null;
  saved: Saved;
}

export type LessonAction =
  | { type: "resume" }
  | { type: "change"; change: Partial<Place> }
  | { type: "language"; language: Language };

export interface PartProps {
  place: Place;
  language: Language;
  onChange: (change: Partial<Place>) => void;
  onLanguage: (language: Language) => void;
}

const START: Place = {
  part: "problem",
  rowSize: 4,
  treeFrom: 4,
  opened: [],
  chosen: 0,
  callsFrom: 9,
  call: 0,
  folded: false,
  last: 10,
  step: 0,
  chartAt: 50,
  revealed: false,
};

export function placeOf({ place, saved }: LessonState): Place {
  const { language: _, ...remembered } = saved;
  return place ?? { ...START, ...remembered };
}

export function reduceLesson(state: LessonState, action: LessonAction): LessonState {
  switch (action.type) {
    case "resume":
      return { ...state, place: placeOf(state) };
    case "language":
      return { ...state, saved: { ...state.saved, language: action.language } };
    case "change": {
      const place = { ...placeOf(state), ...action.change };
      const { part, last, step } = place;
      // A tab that is busy elsewhere must not wipe out the step that another has reached.
      return {
        place,
        saved: { ...state.saved, part, ...("step" in action.change && { last, step }) },
      };
    }
  }
}

export function lessonBookmark({ place }: LessonState): Written {
  return { place: encodeURIComponent(JSON.stringify(place)) };
}

export function openLesson(reader: FieldReader, before: LessonState): LessonState {
  const bookmark = reader.fields.get("place");
  // A reload. Back and Forward only turn the page, so that they undo no work.
  if (bookmark && !before.place) {
    const place: Place | null = JSON.parse(bookmark);
    return { ...before, place: place && { ...START, ...place } };
  }
  const part = reader.word("part", PART_ORDER.slice(1)) ?? "problem";
  const turned = reduceLesson(before, { type: "change", change: { part } });
  // Merely coming in by the front door is no choice of a place.
  return before.place || part !== "problem" ? turned : { ...turned, saved: before.saved };
}

export function isSaved(data: unknown): boolean {
  const choices = new Map<string, readonly unknown[]>([
    ["language", LANGUAGES],
    ["part", PART_ORDER],
    ["last", TABLE_SIZES],
  ]);
  return isRecordOf(data, (value, key) =>
    key === "step"
      ? Number.isInteger(value) && Number(value) >= 0
      : choices.get(key)?.includes(value) === true,
  );
}

import type { Screen } from "../screen.ts";
import { Lesson } from "./lesson.tsx";
import { PARTS, partLink } from "./parts.ts";
import {
  isSaved,
  type LessonAction,
  type LessonState,
  lessonBookmark,
  openLesson,
  placeOf,
  reduceLesson,
} from "./state.ts";

export const lesson: Screen<LessonState, LessonAction> = {
  initial: () => ({ place: null, saved: {} }),
  open: openLesson,
  reduce: reduceLesson,
  link: (state) => partLink(placeOf(state).part),
  bookmark: lessonBookmark,
  entry: (state) => placeOf(state).part,
  title: (state) => `Lesson: ${PARTS[placeOf(state).part].title}`,
  isSaved,
  View: Lesson,
};

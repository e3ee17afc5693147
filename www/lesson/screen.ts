import { Records } from "../browser/records.ts";
import type { Screen } from "../screen.ts";
import { Lesson } from "./lesson.tsx";
import { PARTS } from "./parts.ts";
import {
  initialLesson,
  type LessonAction,
  type LessonState,
  openLesson,
  reduceLesson,
} from "./state.ts";

export const lessonScreen: Screen<LessonState, LessonAction> = {
  initial: initialLesson,
  open: openLesson,
  reduce: reduceLesson,
  link: ({ part }) => ({ part }),
  title: ({ part }) => `Lesson: ${PARTS[part].title}`,
  entry: ({ part }) => part,
  forNextPupil: () => initialLesson(new Records()),
  View: Lesson,
};

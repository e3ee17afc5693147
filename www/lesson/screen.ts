import { Records } from "../browser/records.ts";
import type { Screen } from "../screen.ts";
import { Lesson } from "./lesson.tsx";
import { PART_ORDER, PARTS } from "./parts.ts";
import { initialLesson, type LessonAction, type LessonState, reduceLesson } from "./state.ts";

export const lessonScreen: Screen<LessonState, LessonAction> = {
  initial: initialLesson,
  open(reader, before, records) {
    const part = reader.word("part", PART_ORDER);
    return part ? reduceLesson(before, { type: "change", change: { part } }, records) : before;
  },
  reduce: reduceLesson,
  link: ({ part }) => ({ part }),
  title: ({ part }) => `Lesson: ${PARTS[part].title}`,
  entry: ({ part }) => part,
  forNextPupil: () => initialLesson(new Records()),
  View: Lesson,
};

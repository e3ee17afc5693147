import type { Screen } from "../screen.ts";
import { Lesson } from "./lesson.tsx";

export const lesson: Screen<object, never> = {
  initial: () => ({}),
  open: (_, before) => before,
  reduce: (state) => state,
  link: () => ({ screen: "lesson" }),
  entry: () => "",
  title: () => "Lesson",
  View: Lesson,
};

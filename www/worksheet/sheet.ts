// One pupil's sheet, and what can be done to it. docs/worksheet.md gives the rules.
import { checkMarks, isBlank, type Marks } from "./marks.ts";

/** New ids are random, from 2^32 up to 2^33. Lower ids come from 0.3.0: see result-code.ts. */
export const LEAST_ID = 2 ** 32;

export interface Sheet {
  /** Drawn at random, so that two pupils with one name stay apart. */
  id: number;
  /** Only a sheet from an earlier release can have none. */
  name: string;
  marks: Marks;
  /** The first try: each number's mark when that number was first checked. */
  first: Marks;
  /** Only earlier releases set this. They could show the key over a sheet that was begun. */
  sawKey: boolean;
  /** How many times it has been handed in. Of two results, the one with more is the later. */
  handIns: number;
}

export function makeBlankSheet(name: string): Sheet {
  const id = LEAST_ID + (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  return { id, name, marks: {}, first: {}, sawKey: false, handIns: 0 };
}

export const isBegun = ({ marks, first }: Sheet) => !isBlank(marks) || !isBlank(first);

/** Checks every mark, and adds new ones to the first try unless the key has been seen. */
export function checkSheet(sheet: Sheet): Sheet {
  const marks = checkMarks(sheet.marks);
  return { ...sheet, marks, first: sheet.sawKey ? sheet.first : { ...marks, ...sheet.first } };
}

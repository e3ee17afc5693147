// Decides what a paste or a link adds to the class lists.
import { Records } from "../browser/records.ts";
import { addResults, CLASS_LISTS } from "../worksheet/class-list.ts";
import type { Result } from "../worksheet/result.ts";
import { getWorksheetKey } from "../worksheet/worksheet.ts";

/** A browser's storage has room for this many results, even if each is of the longest kind. */
export const MOST_RESULTS = 2000;

export type Verdict =
  | { kind: "nothing" | "full" }
  | {
      kind: "added";
      added: number;
      updated: number;
      repeats: number;
      lists: number;
      /** The pupils whose result differs from the listed one, and is neither earlier nor later. */
      clashes: string[];
    };

/** Says what `addResults` would do, and saves nothing. */
export function judgeResults(results: readonly Result[], records: Records): Verdict {
  if (results.length === 0) return { kind: "nothing" };
  const trial = new Records(records.saved);
  const comparisons = addResults(results, trial);
  const pick = (...wanted: typeof comparisons) =>
    results.filter((_, at) => wanted.some((comparison) => comparison === comparisons[at]));
  const held = Object.values(trial.all(CLASS_LISTS)).flatMap(Object.keys).length;
  if (held > MOST_RESULTS && pick("new").length > 0) return { kind: "full" };
  return {
    kind: "added",
    added: pick("new").length,
    updated: pick("later").length,
    repeats: pick("same", "older").length,
    lists: new Set(results.map(getWorksheetKey)).size,
    clashes: [...new Set(pick("differs").map(({ name }) => name))],
  };
}

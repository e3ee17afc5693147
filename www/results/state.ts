// What the Results screen remembers.
import type { Records } from "../browser/records.ts";
import type { FieldReader } from "../game/fields.ts";
import type { ScreenProps } from "../screen.ts";
import type { Result } from "../worksheet/result.ts";
import { readResult, unwrapped } from "../worksheet/result-code.ts";
import { sheetKey } from "../worksheet/sheet.ts";
import { addResults, CLASS_LISTS, removeResult } from "./class-list.ts";
import type { Finds } from "./find-results.ts";

export interface ResultsState {
  /** The one pupil's result that a link opened, in place of the class's. */
  opened: Result | null;
  /** The `sheetKey` of the worksheet whose results are listed. */
  listed: string | null;
  /** What came of the last paste. */
  news: string;
  problems: readonly string[];
}

export type ResultsAction =
  | ({ type: "add" } & Finds)
  | { type: "remove"; result: Result }
  | { type: "list" | "erase"; sheet: string };

export type ResultsProps = ScreenProps<ResultsState, ResultsAction>;

export function initialResults(): ResultsState {
  return { opened: null, listed: null, news: "", problems: [] };
}

export function openResults({ fields, problems }: FieldReader, before: ResultsState): ResultsState {
  const code = fields.get("result");
  const opened = code === undefined ? null : readResult(unwrapped(code));
  if (code !== undefined && !opened) {
    problems.push("This result’s link was cut or changed on the way, so it cannot be scored.");
  }
  return { ...initialResults(), opened, listed: before.listed };
}

export function reduceResults(
  state: ResultsState,
  action: ResultsAction,
  records: Records,
): ResultsState {
  const quiet = { ...state, news: "", problems: [] };
  switch (action.type) {
    case "add": {
      const { results, problems } = action;
      if (results.length === 0) {
        const news = problems.length > 0 ? "" : "There is no result’s link in this text.";
        return { ...state, news, problems };
      }
      const { news, problem } = addResults(results, records);
      if (news === undefined) return { ...quiet, problems: [problem] };
      return { ...state, news, problems, listed: commonestSheet(results) };
    }
    case "remove":
      removeResult(action.result, records);
      return quiet;
    case "list":
      return { ...state, listed: action.sheet };
    case "erase":
      records.set(CLASS_LISTS, action.sheet, {});
      return quiet;
  }
}

function commonestSheet(results: readonly Result[]): string {
  const counts = new Map<string, number>();
  for (const key of results.map(sheetKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].reduce((most, sheet) => (sheet[1] > most[1] ? sheet : most))[0];
}

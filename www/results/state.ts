// What the Results screen remembers.
import type { Records } from "../browser/records.ts";
import type { FieldReader } from "../game/fields.ts";
import type { Screen, ScreenProps } from "../screen.ts";
import { say } from "../words/say.ts";
import { addResults, getClassList, handInSheet, saveClassList } from "../worksheet/class-list.ts";
import type { Result } from "../worksheet/result.ts";
import { writeResult } from "../worksheet/result-code.ts";
import { eraseSheet, findSheet, listSheets } from "../worksheet/saved-sheets.ts";
import { getWorksheetKey, type Worksheet } from "../worksheet/worksheet.ts";
import { joinCodes, readJoinedCodes } from "./joined-codes.ts";

export interface ResultsState {
  /** The results that a link holds: one pupil's, or a tablet's. With none, the lists are shown. */
  opened: Result[];
}

export type ResultsAction =
  | { type: "add"; results: Result[] }
  /** For a sheet on this device, the result is what handing it in would give. */
  | { type: "remove" | "handIn"; result: Result }
  | { type: "erase"; worksheet: Worksheet };

export type ResultsProps = ScreenProps<ResultsState, ResultsAction>;

function openResults({ fields, problems }: FieldReader): ResultsState {
  if (!fields.has("result")) return { opened: [] };
  const { results, isWhole } = readJoinedCodes(fields.get("result") ?? "");
  if (!isWhole) {
    problems.push(say(results.length > 0 ? "results-link-partly-damaged" : "results-link-damaged"));
  }
  return { opened: results };
}

function reduceResults(state: ResultsState, action: ResultsAction, records: Records) {
  if (action.type === "add") addResults(action.results, records);
  if (action.type === "handIn") {
    const { rules, last, className, id } = action.result;
    const sheet = findSheet(action.result, id, records);
    if (sheet) handInSheet({ rules, last, className }, sheet, records);
  }
  if (action.type === "remove") {
    const { result } = action;
    const { [result.id]: _, ...others } = getClassList(result, records);
    saveClassList(getWorksheetKey(result), others, records);
    eraseSheet(result, result.id, records);
  }
  if (action.type === "erase") {
    const { worksheet } = action;
    saveClassList(getWorksheetKey(worksheet), {}, records);
    for (const { id } of listSheets(worksheet, records)) eraseSheet(worksheet, id, records);
  }
  return state;
}

const writeOpened = ({ opened }: ResultsState) => joinCodes(opened.map(writeResult));

export const resultsScreen: Screen<ResultsState, ResultsAction> = {
  start: () => ({ opened: [] }),
  open: openResults,
  reduce: reduceResults,
  writeLink: (state) => ({
    screen: state.opened.length === 0 && "results",
    result: writeOpened(state),
  }),
  nameEntry: writeOpened,
  // No name, because the browser's list of visited pages would keep it.
  getTitle: ({ opened }) => say(opened.length === 1 ? "results-one-title" : "results-title"),
};

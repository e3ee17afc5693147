// What the Results screen remembers.
import type { Records } from "../browser/records.ts";
import type { FieldReader } from "../game/fields.ts";
import { counted, listed, numeral } from "../game/words.ts";
import type { Screen, ScreenProps } from "../screen.ts";
import { addResults, CLASS_LISTS, listFor, rowKey } from "../worksheet/class-list.ts";
import type { Result } from "../worksheet/result.ts";
import { readResult, writeResult } from "../worksheet/result-code.ts";
import { sheetKey } from "../worksheet/sheet.ts";
import type { Finds } from "./find-results.ts";

/** So many of the longest results still fit a browser's storage. */
const MOST_RESULTS = 2000;
const NOTHING_READ =
  "No result could be read. Paste the plain text of the pupils’ messages, with their whole links.";

export interface ResultsState {
  /** The one pupil's result that a link opened, in place of the class's. */
  opened: Result | null;
  /** The `sheetKey` of the list that was asked for. Until one is, a shared device shows none. */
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

function initialResults(): ResultsState {
  return { opened: null, listed: null, news: "", problems: [] };
}

function openResults({ fields, problems }: FieldReader, before: ResultsState): ResultsState {
  const opened = readResult(fields.get("result") ?? "");
  if (fields.has("result") && !opened) {
    problems.push("This result’s link was cut or changed on the way, so it cannot be scored.");
  }
  return { ...initialResults(), opened, listed: before.listed };
}

function reduceResults(state: ResultsState, action: ResultsAction, records: Records) {
  const quiet: ResultsState = { ...state, news: "", problems: [] };
  switch (action.type) {
    case "add":
      return { ...quiet, ...added(action, records) };
    case "remove": {
      const { [rowKey(action.result)]: _, ...others } = listFor(action.result, records);
      records.set(CLASS_LISTS, sheetKey(action.result), others);
      return quiet;
    }
    case "list":
      return { ...state, listed: action.sheet };
    case "erase":
      records.set(CLASS_LISTS, action.sheet, {});
      return quiet;
  }
}

function added({ results, problems }: Finds, records: Records): Partial<ResultsState> {
  if (results.length === 0) return { news: NOTHING_READ, problems };
  const before = records.saved;
  const standings = addResults(results, records);
  const those = (standing: string) => results.filter((_, at) => standings[at] === standing);
  const held = Object.values(records.all(CLASS_LISTS)).flatMap(Object.keys).length;
  if (held > MOST_RESULTS && those("new").length > 0) {
    records.saved = before;
    const most = counted(MOST_RESULTS, "result");
    return { problems: [`Nothing was added: this device keeps at most ${most}.`, ...problems] };
  }
  const sheets = new Map<string, number>();
  for (const key of results.map(sheetKey)) sheets.set(key, (sheets.get(key) ?? 0) + 1);
  const [later, repeats] = [those("later").length, those("repeat").length];
  const sentences = [
    `Added ${counted(those("new").length, "result")}.`,
    later && `Updated ${numeral(later)} handed in again.`,
    repeats && `Skipped ${counted(repeats, "repeat")}.`,
    sheets.size > 1 && `They are from ${counted(sheets.size, "worksheet")}, each listed apart.`,
  ];
  const names = [...new Set(those("differs").map(({ name }) => `“${name}”`))];
  const clash = `The result of ${listed(names)} differs from the one listed, and neither is the later. The listed one stays. Ask them to hand in again.`;
  return {
    news: sentences.filter(Boolean).join(" "),
    problems: names.length > 0 ? [...problems, clash] : problems,
    listed: [...sheets].reduce((most, sheet) => (sheet[1] > most[1] ? sheet : most))[0],
  };
}

export const resultsScreen: Screen<ResultsState, ResultsAction> = {
  initial: initialResults,
  open: openResults,
  reduce: reduceResults,
  link: ({ opened }) => ({ screen: !opened && "results", result: opened && writeResult(opened) }),
  entry: ({ opened }) => (opened ? writeResult(opened) : ""),
  // No name, which the browser's own list of visited pages would keep.
  title: ({ opened }) => (opened ? "A pupil’s result" : "Results"),
  forNextPupil: initialResults,
};

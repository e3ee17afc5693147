// The results that this device holds for its teacher: the latest from each sheet.
import type { RecordKind, Records } from "../browser/records.ts";
import type { Result } from "./result.ts";
import { readResult, writeResult } from "./result-code.ts";
import { groupSheets, saveSheet } from "./saved-sheets.ts";
import { checkSheet, type Sheet } from "./sheet.ts";
import { getWorksheetKey, parseWorksheetKey, type Worksheet } from "./worksheet.ts";

/** Each result's code, by its id. */
export type ClassList = Readonly<Record<string, string>>;

/** One record for each worksheet. Its id is the worksheet's key, such as "min=2&to=30". */
export const CLASS_LISTS: RecordKind<ClassList> = {
  name: "results",
  isSound: (data): data is ClassList =>
    Object.values(data).every((code) => typeof code === "string"),
};

/** The key of the list that changed last, which Results shows first. */
export const LAST_LIST: RecordKind<{ key: string }> = {
  name: "last-list",
  isSound: (data): data is { key: string } => typeof data.key === "string",
};

export function getClassList(worksheet: Worksheet, records: Records): ClassList {
  return records.get(CLASS_LISTS, getWorksheetKey(worksheet)) ?? {};
}

export function saveClassList(key: string, list: ClassList, records: Records): void {
  records.set(CLASS_LISTS, key, list);
  records.set(LAST_LIST, "", Object.keys(list).length > 0 ? { key } : {});
}

/** Compares `result` with the listed result of the same id. "new" means that none is listed. */
export function compareWithList(result: Result, list: ClassList) {
  const listed = readResult(list[result.id] ?? "");
  if (!listed) return "new";
  if (listed.handIns !== result.handIns) return listed.handIns < result.handIns ? "later" : "older";
  const isSame = writeResult(listed) === writeResult({ ...result, className: listed.className });
  return isSame ? "same" : "differs";
}

/** Saves the results that are new or later. Returns `compareWithList`'s answer for each. */
export function addResults(results: readonly Result[], records: Records) {
  const changed = new Map<string, Record<string, string>>();
  const comparisons = results.map((result) => {
    const key = getWorksheetKey(result);
    const comparison = compareWithList(result, changed.get(key) ?? getClassList(result, records));
    if (comparison === "new" || comparison === "later") {
      const list = changed.get(key) ?? { ...getClassList(result, records) };
      list[result.id] = writeResult(result);
      changed.set(key, list);
    }
    return comparison;
  });
  for (const [key, list] of changed) saveClassList(key, list, records);
  return comparisons;
}

/** Checks a sheet, and lists its result. */
export function handInSheet(worksheet: Worksheet, sheet: Sheet, records: Records): void {
  const handedIn = { ...checkSheet(sheet), handIns: sheet.handIns + 1 };
  saveSheet(worksheet, handedIn, records);
  addResults([{ ...handedIn, ...worksheet }], records);
}

/** Every worksheet that has sheets or results on this device. */
export function listWorksheets(records: Records) {
  const [lists, groups] = [records.all(CLASS_LISTS), groupSheets(records)];
  const keys = Object.keys({ ...lists, ...groups }).sort();
  return keys.flatMap((key) => {
    const parsed = parseWorksheetKey(key);
    if (!parsed) return [];
    const [list, sheets = []] = [lists[key], groups[key]];
    const named = sheets[0] ?? readResult(Object.values(list ?? {})[0] ?? "");
    const className = named?.className ?? parsed.className;
    return { key, list, sheets, worksheet: { ...parsed, className } };
  });
}

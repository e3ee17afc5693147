// The results that this device holds for its teacher, with one row for each pupil.
import type { RecordKind, Records } from "../browser/records.ts";
import { LEAST_ID, type Result } from "./result.ts";
import { readResult, writeResult } from "./result-code.ts";
import { sheetKey } from "./sheet.ts";

/** Each result's code, by its `rowKey`. */
export type ClassList = Readonly<Record<string, string>>;

/** By the worksheet's `sheetKey`. */
export const CLASS_LISTS: RecordKind<ClassList> = {
  name: "results",
  isSound: (data): data is ClassList =>
    Object.values(data).every((code) => typeof code === "string"),
};

/** Release 0.3.0 drew lower ids, and gave two pupils one if the second typed over a name. */
export const rowKey = ({ id, name }: Result) => (id < LEAST_ID ? `${id} ${name}` : String(id));

export function listFor(result: Result, records: Records): ClassList {
  return records.get(CLASS_LISTS, sheetKey(result)) ?? {};
}

/** What `result` is to `list`. One that "differs" has its row's count, but other marks or name. */
export function standingIn(list: ClassList, result: Result) {
  const held = readResult(list[rowKey(result)] ?? "");
  if (!held) return "new";
  if (held.handIns !== result.handIns) return held.handIns < result.handIns ? "later" : "repeat";
  return writeResult(held) === writeResult(result) ? "repeat" : "differs";
}

/** Saves each pupil's latest result, and gives the standing that each had. */
export function addResults(results: readonly Result[], records: Records) {
  const lists = new Map<string, Record<string, string>>();
  const standings = results.map((result) => {
    const list = lists.get(sheetKey(result)) ?? { ...listFor(result, records) };
    lists.set(sheetKey(result), list);
    const standing = standingIn(list, result);
    if (standing === "new" || standing === "later") list[rowKey(result)] = writeResult(result);
    return standing;
  });
  for (const [sheet, list] of lists) records.set(CLASS_LISTS, sheet, list);
  return standings;
}

// What pupils do to a worksheet in a tab from memory.js, and what the device then holds.
import { getClassList } from "../../www/worksheet/class-list.ts";
import { sortByName } from "../../www/worksheet/names.ts";
import { describeResult } from "../../www/worksheet/result.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { groupSheets } from "../../www/worksheet/saved-sheets.ts";
import { findOpenSheet } from "../../www/worksheet/state.ts";
import { parseWorksheetKey } from "../../www/worksheet/worksheet.ts";

/** Marks `numbers` rightly for the classic game, except those in `wrong`. */
export function fill(tab, numbers, wrong = []) {
  for (const n of numbers) {
    tab.act({ type: "mark", n, mark: (n % 2 === 0) !== wrong.includes(n) ? "W" : "L" });
  }
  return tab;
}

export const press = (tab, ...types) => types.reduce((_, type) => tab.act({ type, on: true }), tab);
export const startAs = (tab, name) => tab.act({ type: "startSheet", name });
export const goOn = (tab, { id }, name) => tab.act({ type: "goOn", id, name });

/** Undefined on the cover. */
export const openSheet = (tab) => findOpenSheet(tab.screen("worksheet"), tab.records);
export const sheetsOn = (tab, worksheet = "to=30") => groupSheets(tab.records)[worksheet] ?? [];
export const resultsOn = (tab, worksheet = "to=30") =>
  Object.values(getClassList(parseWorksheetKey(worksheet), tab.records)).map(readResult);

/** The class list, with rows such as "Zoë: 27 of 30, now 30 of 30." */
export const rowsOn = (tab, worksheet) =>
  sortByName(resultsOn(tab, worksheet)).map((result) =>
    describeResult(result).replace(/: .*First try/, ":"),
  );

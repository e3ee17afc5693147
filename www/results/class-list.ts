// The results that a teacher has collected on this device.
import type { RecordKind, Records } from "../browser/records.ts";
import { counted, numeral } from "../game/words.ts";
import { graded, type Wins } from "../worksheet/marks.ts";
import type { Result } from "../worksheet/result.ts";
import { readResult, writeResult } from "../worksheet/result-code.ts";
import { sheetKey } from "../worksheet/sheet.ts";

/** So many of the longest results still fit a browser's storage. */
const MOST_RESULTS = 2000;

/** Each result's code, by its `rowKey`. */
export type ClassList = Readonly<Record<string, string>>;

/** By the worksheet's `sheetKey`. */
export const CLASS_LISTS: RecordKind<ClassList> = {
  name: "results",
  isSound: (data): data is ClassList =>
    Object.values(data).every((code) => typeof code === "string"),
};

/** With the name, since a second pupil may have typed theirs over the first one's. */
export const rowKey = ({ id, name }: Result) => `${id} ${name}`;

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

export function resultsIn(list: ClassList): Result[] {
  const results = Object.values(list).flatMap((code) => readResult(code) ?? []);
  return results.sort((a, b) => BY_NAME.compare(a.name, b.name));
}

/** Saves each pupil's latest result, and says what came of it. */
export function addResults(results: readonly Result[], records: Records) {
  const lists: Record<string, Record<string, string>> = records.all(CLASS_LISTS);
  const changed = new Map<string, Record<string, string>>();
  const counts = { added: 0, updated: 0, repeated: 0 };
  for (const result of results) {
    const [sheet, row] = [sheetKey(result), rowKey(result)];
    const list = changed.get(sheet) ?? { ...lists[sheet] };
    changed.set(sheet, list);
    const held = readResult(list[row] ?? "");
    const isNews = !held || held.handIns < result.handIns;
    if (isNews) list[row] = writeResult(result);
    counts[held ? (isNews ? "updated" : "repeated") : "added"]++;
  }
  const held = Object.values(lists).reduce((sum, list) => sum + Object.keys(list).length, 0);
  if (held + counts.added > MOST_RESULTS) {
    return {
      problem: `Nothing was added: this device keeps at most ${counted(MOST_RESULTS, "result")}, and that would make ${numeral(held + counts.added)}.`,
    };
  }
  for (const [sheet, list] of changed) records.set(CLASS_LISTS, sheet, list);
  const sentences = [
    `Added ${counted(counts.added, "result")}.`,
    counts.updated && `Updated ${numeral(counts.updated)} handed in again.`,
    counts.repeated && `Skipped ${counted(counts.repeated, "repeat")}.`,
    changed.size > 1 && `They are from ${counted(changed.size, "worksheet")}, each listed apart.`,
  ];
  return { news: sentences.filter(Boolean).join(" ") };
}

export function removeResult(result: Result, records: Records): void {
  const { [rowKey(result)]: _, ...others } = records.get(CLASS_LISTS, sheetKey(result)) ?? {};
  records.set(CLASS_LISTS, sheetKey(result), others);
}

/** Each number that was marked wrongly at a first try, and by how many, the commonest first. */
export function commonMistakes(results: readonly Result[], wins: Wins): [number, number][] {
  const pupils = new Map<number, number>();
  for (const { first } of results) {
    for (const n of graded(first, wins).wrong) pupils.set(n, (pupils.get(n) ?? 0) + 1);
  }
  return [...pupils].sort(([m, a], [n, b]) => b - a || m - n);
}

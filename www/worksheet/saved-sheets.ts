// The sheets on this device.
import type { RecordKind, Records } from "../browser/records.ts";
import { areMarks } from "./marks.ts";
import { tidyName } from "./names.ts";
import { isBegun, type Sheet } from "./sheet.ts";
import { getWorksheetKey, type Worksheet } from "./worksheet.ts";

/** `className` has the capitals that the teacher typed, which the record's id lacks. */
type SavedSheet = Sheet & { className?: string };

/** One record for each sheet. Its id joins the worksheet and sheet: "min=2&to=30/5012345678". */
const SHEETS: RecordKind<SavedSheet> = {
  name: "sheets",
  isSound: (data): data is typeof data & SavedSheet =>
    [data.name, data.className ?? ""].every((text) => typeof text === "string") &&
    [data.id, data.handIns].every(Number.isSafeInteger) &&
    [data.marks, data.first].every(areMarks),
};

const getRecordId = (worksheet: Worksheet, id: number) => `${getWorksheetKey(worksheet)}/${id}`;

export function findSheet(worksheet: Worksheet, id: number | null, records: Records) {
  return id === null ? undefined : records.get(SHEETS, getRecordId(worksheet, id));
}

/** The sheets that have a name or a mark, by their worksheet's key. */
export function groupSheets(records: Records): Record<string, SavedSheet[]> {
  const groups: Record<string, SavedSheet[]> = {};
  for (const [place, sheet] of Object.entries(records.all(SHEETS))) {
    if (!tidyName(sheet.name) && !isBegun(sheet)) continue;
    const [key = ""] = place.split("/");
    groups[key] ??= [];
    groups[key].push(sheet);
  }
  return groups;
}

export function listSheets(worksheet: Worksheet, records: Records): Sheet[] {
  return groupSheets(records)[getWorksheetKey(worksheet)] ?? [];
}

export function saveSheet(worksheet: Worksheet, sheet: Sheet, records: Records): void {
  const className = worksheet.className || undefined;
  records.set(SHEETS, getRecordId(worksheet, sheet.id), { ...sheet, className });
}

export function eraseSheet(worksheet: Worksheet, id: number, records: Records): void {
  records.set(SHEETS, getRecordId(worksheet, id), {});
}

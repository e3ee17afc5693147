// A worksheet's attempts are one record, so that a change is saved whole or not at all.
import { isPlain } from "../browser/plain.ts";
import type { RecordKind, Records } from "../browser/records.ts";
import { type Attempt, type Attempts, afterKey, BLANK, KEY_USES, STARTS } from "./attempt.ts";
import { areMarks, MARKS, type Marks, onlyChecked } from "./marks.ts";
import { resultFrom } from "./result.ts";
import { MOST_LINKED_CELLS, writeResult } from "./result-code.ts";
import { type Sheet, sheetKey, sheetWithKey } from "./sheet.ts";

function isAttempt(data: unknown): boolean {
  return (
    isPlain(data) &&
    typeof data.name === "string" &&
    Number.isSafeInteger(data.id) &&
    [data.marks, data.first].every((marks) => isPlain(marks) && areMarks(marks)) &&
    KEY_USES.some((use) => use === data.key) &&
    STARTS.some((start) => start === data.start)
  );
}

/** By the worksheet's `sheetKey`. */
export const ATTEMPTS: RecordKind<Attempts> = {
  name: "attempts",
  isSound: (data): data is typeof data & Attempts =>
    [data.current, data.previous ?? BLANK].every(isAttempt) &&
    typeof (data.handedIn ?? "") === "string",
};

/** What release 0.3.0 saved beside a worksheet's `MARKS`. */
interface Log extends Partial<Attempt> {
  restarted?: boolean;
  handIns?: number;
  cleared?: { marks: Marks; log: Log };
}

const LOGS: RecordKind<Log> = {
  name: "worksheet-log",
  isSound: (data): data is typeof data & Log => {
    const { marks, log } = (data as Log).cleared ?? { marks: {}, log: {} };
    return isAttempt({ ...BLANK, ...data }) && isAttempt({ ...BLANK, ...log, marks });
  },
};

export const SHEET_RECORDS: RecordKind<unknown>[] = [ATTEMPTS, MARKS, LOGS];

/** From the records of earlier releases, which stay as they are until Next pupil erases them. */
function migrated(sheet: Sheet, records: Records): Attempts {
  function attempt(all: Marks, { restarted, handIns, cleared, ...log }: Log = {}): Attempt {
    const marks = Object.fromEntries(Object.entries(all).filter(([n]) => +n <= sheet.last));
    const first = { ...(log.key !== "opened" && onlyChecked(marks)), ...log.first };
    return { ...BLANK, ...log, marks, first, start: restarted ? "cleared" : "fresh" };
  }
  const log = records.get(LOGS, sheetKey(sheet)) ?? {};
  const current = attempt(records.get(MARKS, sheetKey(sheet)) ?? {}, log);
  const previous = log.cleared && attempt(log.cleared.marks, log.cleared.log);
  const [sent, handIns] = log.id ? [current, log.handIns] : [previous, log.cleared?.log?.handIns];
  const handedIn = sent && handIns ? codeOf(sheet, sent, handIns) : undefined;
  const attempts = { current, previous, handedIn, keyOpened: Boolean(log.key) };
  return log.key === "opened" ? afterKey(attempts) : attempts;
}

/** Undefined for a worksheet that is too long for a link. */
export function codeOf(sheet: Sheet, attempt: Attempt, handIns: number): string | undefined {
  if (sheet.last <= MOST_LINKED_CELLS) return writeResult(resultFrom(sheet, attempt, handIns));
}

export function attemptsOn(sheet: Sheet, records: Records): Attempts {
  return records.get(ATTEMPTS, sheetKey(sheet)) ?? migrated(sheet, records);
}

export function savedSheets(records: Records): { sheet: Sheet; attempts: Attempts }[] {
  const keys = new Set(SHEET_RECORDS.flatMap((kind) => Object.keys(records.all(kind))));
  const sheets = [...keys].flatMap((key) => sheetWithKey(key) ?? []);
  return sheets.map((sheet) => ({ sheet, attempts: attemptsOn(sheet, records) }));
}

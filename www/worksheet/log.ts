// What is known of a pupil's work on one worksheet, besides the marks as they stand.

import { isPlain } from "../browser/plain.ts";
import type { RecordKind } from "../browser/records.ts";
import { areMarks, checked, isBlank, type Marks, onlyChecked } from "./marks.ts";

/** "earlier" is before the sheet was last cleared, perhaps by someone else. */
export const KEY_USES = ["unopened", "opened", "earlier"] as const;
export type KeyUse = (typeof KEY_USES)[number];

export interface Log {
  /** As it was typed. */
  name?: string;
  /** Each cell as it stood when first judged. Read it through `firstTry`. */
  first?: Marks;
  key?: KeyUse;
  /** Clear took an earlier first try away. */
  restarted?: boolean;
  /** Drawn when the sheet is first handed in, to tell two pupils of one name apart. */
  id?: number;
  handIns?: number;
  /** What Clear took, until the next mark. */
  cleared?: { marks: Marks; log: Log };
}

function isLog(data: unknown): data is Log {
  if (!isPlain(data)) return false;
  const { name = "", first = {}, key = "unopened", id = 0, handIns = 0, cleared } = data;
  const isMarks = (marks: unknown) => isPlain(marks) && areMarks(marks);
  return (
    typeof name === "string" &&
    isMarks(first) &&
    KEY_USES.includes(key as KeyUse) &&
    [id, handIns].every((count) => Number.isSafeInteger(count) && Number(count) >= 0) &&
    (cleared === undefined || (isPlain(cleared) && isMarks(cleared.marks) && isLog(cleared.log)))
  );
}

/** By the worksheet's `sheetKey`. */
export const LOGS: RecordKind<Log> = {
  name: "worksheet-log",
  isSound: (data): data is typeof data & Log => isLog(data),
};

/** A checked mark is its own first try until it changes. Nothing joins once the key is open. */
export function firstTry(marks: Marks, log: Log): Marks {
  return { ...(log.key !== "opened" && onlyChecked(marks)), ...log.first };
}

/** The key judges every mark. */
export function logAfterKey(marks: Marks, log: Log): Log {
  return { ...log, first: firstTry(checked(marks), log), key: "opened" };
}

/** Nothing of the work stays, so two people's never mix. A result says that it was cleared. */
export function logAfterClear(marks: Marks, log: Log): Log {
  const { cleared, ...rest } = log;
  return {
    key: log.key && "earlier",
    restarted: log.restarted || !isBlank(firstTry(marks, log)) || undefined,
    cleared: isBlank(marks) ? cleared : { marks, log: rest },
  };
}

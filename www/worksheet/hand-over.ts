// What Next pupil erases from the device. Each screen's `forNextPupil` does the same for a tab.
import { countHandover } from "../browser/pupil.ts";
import type { Records } from "../browser/records.ts";
import { LESSON } from "../lesson/state.ts";
import { LAST_PUZZLE, WORK } from "../puzzles/progress.ts";
import { listFor, standingIn } from "./class-list.ts";
import { checked, isBlank } from "./marks.ts";
import { readResult } from "./result-code.ts";
import { SHEET_RECORDS, savedSheets } from "./saved.ts";

/** Those that were handed in on this device, and are not in its class list. */
export function unlistedResults(records: Records) {
  return savedSheets(records)
    .flatMap(({ attempts }) => readResult(attempts.handedIn ?? "") ?? [])
    .filter((result) => standingIn(listFor(result, records), result) !== "repeat");
}

export function sheetsNotHandedIn(records: Records) {
  return savedSheets(records).filter(({ attempts: { current, handedIn = "" } }) => {
    const [marks, sent] = [checked(current.marks), readResult(handedIn)?.marks];
    return !isBlank(marks) && JSON.stringify(marks) !== JSON.stringify(sent);
  });
}

export function handOver(records: Records): void {
  for (const kind of [...SHEET_RECORDS, LAST_PUZZLE]) records.erase(kind);
  records.set(LESSON, "", { language: records.get(LESSON)?.language });
  // A run of days may be the device's owner's, so what is solved stays. Moves would give it away.
  for (const [id, { solved, helped }] of Object.entries(records.all(WORK))) {
    records.set(WORK, id, solved ? { solved, helped } : {});
  }
  countHandover(records);
}

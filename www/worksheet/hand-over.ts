// What Next pupil erases from the device. Each screen's `forNextPupil` does the same for a tab.
import { countHandover } from "../browser/pupil.ts";
import type { Records } from "../browser/records.ts";
import { LESSON } from "../lesson/state.ts";
import { LAST_PUZZLE, WORK } from "../puzzles/progress.ts";

export function handOver(records: Records): void {
  records.set(LESSON, "", { language: records.get(LESSON)?.language });
  // A run of days may be the device's owner's, so what is solved stays. Moves would give it away.
  for (const [id, { solved, helped }] of Object.entries(records.all(WORK))) {
    records.set(WORK, id, solved ? { solved, helped } : {});
  }
  records.erase(LAST_PUZZLE);
  countHandover(records);
}

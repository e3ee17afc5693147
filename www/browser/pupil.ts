// A shared device counts its pupils, so that every tab and every entry of the history can tell when
// what it holds was an earlier one's.
import type { RecordKind, Records } from "./records.ts";

const HANDOVERS: RecordKind<{ count?: number }> = {
  name: "handovers",
  isSound: (data): data is { count?: number } => Number.isInteger(data.count ?? 0),
};

export function pupilNumber(records: Records): number {
  return records.get(HANDOVERS)?.count ?? 0;
}

export function countHandover(records: Records): void {
  records.set(HANDOVERS, "", { count: pupilNumber(records) + 1 });
}

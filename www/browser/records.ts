// The device's records, in memory. device.ts reads and writes them; docs/formats.md gives the format.
import { isPlain, type Plain } from "./plain.ts";

/** By kind and id: `{ "puzzles/7": { solved: 1 } }`. A damaged record can be any value. */
export type Saved = Readonly<Record<string, unknown>>;

/** One kind of record, such as a puzzle's. */
export interface RecordKind<Value> {
  name: string;
  /** Fields that it does not know are no damage: they are kept. */
  isSound: (data: Plain) => data is Plain & Value;
}

/** Reads and edits `saved`. Each edit makes a new object, so the one it was given never changes. */
export class Records {
  constructor(public saved: Saved = {}) {}

  /** Undefined for a record that is absent or damaged. A kind with one record has the id "". */
  get<Value>(kind: RecordKind<Value>, id = ""): Value | undefined {
    const data = this.saved[`${kind.name}/${id}`];
    return isPlain(data) && kind.isSound(data) ? data : undefined;
  }

  /** The sound records of a kind, by id. */
  all<Value>(kind: RecordKind<Value>): Record<string, Value> {
    const records = this.ids(kind).map((id) => [id, this.get(kind, id)]);
    return Object.fromEntries(records.filter(([, value]) => value));
  }

  /** A record with no fields is erased. */
  set<Value extends object>(kind: RecordKind<Value>, id: string, value: Value): void {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    const record = fields.length > 0 ? Object.fromEntries(fields) : undefined;
    this.saved = { ...this.saved, [`${kind.name}/${id}`]: record };
  }

  /** Erases every record of a kind, damaged or not. */
  erase(kind: RecordKind<unknown>): void {
    const others = Object.entries(this.saved).filter(([key]) => !key.startsWith(`${kind.name}/`));
    this.saved = Object.fromEntries(others);
  }

  private ids({ name }: RecordKind<unknown>): string[] {
    const keys = Object.keys(this.saved).filter((key) => key.startsWith(`${name}/`));
    return keys.map((key) => key.slice(name.length + 1));
  }
}

/** What turns `before` into `after`. An erased record is undefined. */
export function changesBetween(before: Saved, after: Saved): Saved {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key, after[key]]));
}

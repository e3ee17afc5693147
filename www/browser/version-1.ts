// The migration from version 1 of the saved data, which was one object under one key.
import { isPlain, type Plain, plainIn } from "./plain.ts";
import { changesBetween, type Saved } from "./records.ts";

const KEY = "divisor-game";
/** The parts that hold many records. The third, `lesson`, is one record. */
const COLLECTIONS = ["puzzles", "worksheet"];

const plain = (value: unknown): Plain => (isPlain(value) ? value : {});

function oldRecords(storage: Storage): [key: string, record: Plain][] {
  const data = plainIn(storage.getItem(KEY));
  if (data?.version !== 1) return [];
  const collected = COLLECTIONS.flatMap((kind) =>
    Object.entries(plain(data[kind])).map(([id, record]) => [`${kind}/${id}`, record]),
  );
  return [...collected, ["lesson/", data.lesson]].filter((entry): entry is [string, Plain] =>
    isPlain(entry[1]),
  );
}

/**
 * The records that version 1 has a say in. Release 0.3.0 saved each with a copy, `v1`, of the old
 * one, so a field that differs from that copy was changed later, by a tab of 0.2.0.
 */
export function convertVersion1(saved: Saved, storage: Storage): Saved {
  const old = Object.fromEntries(oldRecords(storage));
  const keys = Object.keys({ ...saved, ...old }).filter((key) => old[key] || plain(saved[key]).v1);
  return Object.fromEntries(
    keys.map((key) => {
      const { v1, ...fields } = plain(saved[key]);
      const merged = Object.entries({ ...fields, ...changesBetween(plain(v1), old[key] ?? {}) });
      const kept = merged.filter(([, value]) => value !== undefined);
      return [key, kept.length > 0 ? Object.fromEntries(kept) : undefined];
    }),
  );
}

/** Takes out the records that were just saved or erased. The old object goes with its last one. */
export function dropFromVersion1(keys: readonly string[], storage: Storage): void {
  const all = oldRecords(storage);
  const left = all.filter(([key]) => !keys.includes(key));
  if (left.length === all.length) return;
  const data: Record<string, Plain> = {};
  for (const [key, record] of left) {
    const [kind = "", id] = key.split("/");
    data[kind] = id ? { ...data[kind], [id]: record } : record;
  }
  if (left.length === 0) storage.removeItem(KEY);
  else storage.setItem(KEY, JSON.stringify({ version: 1, ...data }));
}

// Joins two tabs' changes to one record. That is needed only while a tab cannot save its own.
import { isPlain, type Plain } from "./plain.ts";
import { makeKey } from "./records.ts";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** `mine` and `theirs` both began as `base`. An absent record is undefined. */
export function mergeRecord(key: string, base: unknown, mine: unknown, theirs: unknown): unknown {
  if (mine === base) return theirs;
  // A class list is erased when its last row is removed, so an absent one is an empty one.
  const absent = key.startsWith(makeKey("results", "")) ? {} : undefined;
  const merged = mergeValue(base ?? absent, mine ?? absent, theirs ?? absent);
  return isSame(merged, {}) ? undefined : merged;
}

/** Objects are merged field by field. Where both tabs changed one field, this tab's value stays. */
function mergeValue(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base)) return mine;
  if (isPlain(mine) && isPlain(theirs)) return mergeFields(isPlain(base) ? base : {}, mine, theirs);
  // What one tab erased and the other changed is kept.
  return mine ?? theirs;
}

function mergeFields(base: Plain, mine: Plain, theirs: Plain): Plain {
  const names = Object.keys({ ...theirs, ...mine });
  const fields = names.map((name) => [name, mergeValue(base[name], mine[name], theirs[name])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

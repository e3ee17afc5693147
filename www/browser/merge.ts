// Joins what two tabs have each made of the same saved data.

export type Plain = { readonly [key: string]: unknown };

export function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether `value` is an object whose every entry passes `test`. */
export function isRecordOf(value: unknown, test: (item: unknown, key: string) => boolean): boolean {
  return isPlain(value) && Object.entries(value).every(([key, item]) => test(item, key));
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** `theirs`, with each change that leads from `base` to `mine`. Where both changed, mine wins. */
export function merged(base: Plain, mine: Plain, theirs: Plain): Plain {
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => {
    if (isSame(base[key], mine[key])) return [key, theirs[key]];
    if (isSame(base[key], theirs[key])) return [key, mine[key]];
    const [before, ours, other] = [base, mine, theirs].map((side) => side[key] ?? {});
    const isNested = isPlain(before) && isPlain(ours) && isPlain(other);
    return [key, isNested ? merged(before, ours, other) : mine[key]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

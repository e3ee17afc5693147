// Saved text as an object whose fields are still to be checked.

export type Plain = { readonly [key: string]: unknown };

export function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Null for anything but the text of a JSON object. */
export function plainIn(text: string | null): Plain | null {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isPlain(value) ? value : null;
  } catch {
    return null;
  }
}

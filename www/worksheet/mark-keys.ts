import { getLetter } from "../game/rules.ts";
import type { Mark } from "./marks.ts";

const MARK_KEYS: Record<string, Mark | null> = { w: "W", l: "L", delete: null, backspace: null };

/**
 * The mark that a key makes: null erases, and undefined is any other key. The language's own letters
 * work, and so do W and L. If the keys are not Latin, W and L are where a US keyboard has them.
 */
export function readMarkKey({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent) {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key.toLowerCase() === getLetter(true).toLowerCase()) return "W";
  if (key.toLowerCase() === getLetter(false).toLowerCase()) return "L";
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return MARK_KEYS[(isLatin ? key : code.replace(/^Key/, "")).toLowerCase()];
}

// Several results in one link, so that one scan takes all of a tablet's.
import { readResult } from "../worksheet/result-code.ts";

/** In characters. A QR code holds more, but is then too fine to scan quickly from a tablet. */
const MOST_IN_ONE_LINK = 900;

export const joinCodes = (codes: readonly string[]) => codes.join("-");

/** `isWhole` is false if the text holds no result, or holds a code that was cut or changed. */
export function readJoinedCodes(text: string) {
  const found = text.split(/-(?=v)/i).map(readResult);
  return { results: found.flatMap((result) => result ?? []), isWhole: !found.includes(null) };
}

/** Joins the codes in order, into as few links' worth as there is room for. */
export function packCodes(codes: readonly string[]): string[] {
  const packs: string[] = [];
  for (const code of codes) {
    const joined = joinCodes([...packs.slice(-1), code]);
    if (packs.length > 0 && joined.length <= MOST_IN_ONE_LINK) packs[packs.length - 1] = joined;
    else packs.push(code);
  }
  return packs;
}

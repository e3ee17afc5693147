// A long link can be cut or mangled into another that makes sense. A checksum at its end tells.

const LENGTH = 6;

/** 32-bit FNV-1a, in base 36. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(LENGTH, "0").slice(-LENGTH);
}

/** "abc-7aigaz". */
export function sealed(text: string): string {
  return `${text}-${checksum(text)}`;
}

/** The sealed text that `written` begins with, or null if it has changed since. */
export function unsealed(written: string): string | null {
  const texts = Array.from(written.matchAll(/-/g), ({ index }) => written.slice(0, index));
  return texts.find((text) => written.startsWith(sealed(text))) ?? null;
}

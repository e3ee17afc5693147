// Text as the hexadecimal digits of its UTF-8, for the names in a link.

/** "5a6fc3ab" for "Zoë". `prefix` goes before each byte. */
export function writeHex(text: string, prefix = ""): string {
  const bytes = new TextEncoder().encode(text);
  return Array.from(bytes, (byte) => prefix + byte.toString(16).padStart(2, "0")).join("");
}

export function readHex(hex = ""): string {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
  return new TextDecoder().decode(bytes);
}

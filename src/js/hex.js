/**
 * The WebAssembly is inlined as hex. That is longer than base64 but gzips smaller, since repeated
 * bytes stay repeated text, and it needs neither `atob` nor `Buffer`.
 * @param {string} hex in lower case
 * @returns {Uint8Array}
 */
export function fromHex(hex) {
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    // "0" to "9" are codes 48 to 57, and "a" to "f" are 97 to 102.
    const high = (hex.charCodeAt(2 * index) - 48) % 39;
    const low = (hex.charCodeAt(2 * index + 1) - 48) % 39;
    bytes[index] = 16 * high + low;
  }
  return bytes;
}

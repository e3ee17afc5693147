// The WebAssembly as ASCII text, to stand inside the entry. A byte is one character for its low six
// bits, after one for its high two unless those are 0. Repeated bytes stay repeated text, so this
// gzips 5 KB smaller than base64, and reading it needs neither `atob` nor `Buffer`.

const LOW = "0".charCodeAt(0);
const HIGH = LOW + 64;

/**
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function toText(bytes) {
  const codes = (/** @type {number} */ byte) => [
    ...(byte < 64 ? [] : [HIGH + (byte >> 6)]),
    LOW + (byte & 63),
  ];
  return Array.from(bytes, (byte) => String.fromCharCode(...codes(byte))).join("");
}

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
export function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    let code = text.charCodeAt(index);
    const high = code < HIGH ? 0 : code - HIGH;
    if (high > 0) code = text.charCodeAt(++index);
    bytes[length++] = 64 * high + code - LOW;
  }
  return bytes.subarray(0, length);
}

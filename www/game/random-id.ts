/** A name that nothing else has, in this visit or any other. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

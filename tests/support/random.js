/** Like `Math.random`, but the same every time: the minimal standard generator. */
export function seededRandom(seed) {
  let state = (seed * 1_000_003) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The game by its definition, for small positions, with nothing taken from the module. */
export function divisorsOf(n, least = 1) {
  const found = [];
  for (let x = least; x < n; x++) if (n % x === 0) found.push(x);
  return found;
}

export const isPrime = (n) => Number.isInteger(n) && divisorsOf(n).length === 1;

export const pilesAfter = (piles, { pile, subtract }) => piles.with(pile, piles[pile] - subtract);

/** The positions one move away, by pile and then by the smallest move. */
export const nextTo = (piles, { minDivisor }) =>
  piles.flatMap((size, pile) =>
    divisorsOf(size, minDivisor).map((subtract) => pilesAfter(piles, { pile, subtract })),
  );

export const canLeave = (from, to, rules) =>
  nextTo(from, rules).some((next) => `${next}` === `${to}`);

const searched = new Map();

export function search(piles, { minDivisor = 1, misere = false } = {}) {
  const key = `${piles} ${minDivisor} ${misere}`;
  if (!searched.has(key)) {
    const next = nextTo(piles, { minDivisor }).map((after) =>
      search(after, { minDivisor, misere }),
    );
    const losses = next.filter((after) => !after.wins).map((after) => after.remoteness);
    const slowest = Math.max(-1, ...next.map((after) => after.remoteness));
    let grundy = 0;
    while (next.some((after) => after.grundy === grundy)) grundy++;
    searched.set(key, {
      wins: next.length === 0 ? misere : losses.length > 0,
      remoteness: 1 + (losses.length > 0 ? Math.min(...losses) : slowest),
      grundy,
    });
  }
  return searched.get(key);
}

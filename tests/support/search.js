/** The game by its definition, for small positions, with nothing taken from the module. */
export function divisorsOf(n, least = 1) {
  const found = [];
  for (let x = least; x < n; x++) if (n % x === 0) found.push(x);
  return found;
}

const searched = new Map();

export function search(piles, { minDivisor = 1, misere = false } = {}) {
  const key = `${piles} ${minDivisor} ${misere}`;
  if (!searched.has(key)) {
    const next = piles.flatMap((pile, index) =>
      divisorsOf(pile, minDivisor).map((x) =>
        search(piles.with(index, pile - x), { minDivisor, misere }),
      ),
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

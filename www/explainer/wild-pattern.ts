import { factorise } from "../game/factors.ts";

/**
 * Whether `n` is twice a prime, or is odd and not 1, a prime or three times a prime. Under the wild
 * rules those numbers lose, with a few exceptions.
 */
export function fitsWildPattern(n: number): boolean {
  const [least, ...others] = factorise(n);
  if (least === 2) return others.length === 1;
  return others.length > (least === 3 ? 1 : 0);
}

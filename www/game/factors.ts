import { legalMoves } from "divisor-game";
import { formatNumber } from "../words/format.ts";

/** Smallest first, with repeats. The classic moves are the divisors, and the one after 1 is prime. */
export function factorise(n: number): number[] {
  if (n === 1) return [];
  const prime = legalMoves(n)[1] ?? n;
  return [prime, ...factorise(n / prime)];
}

/** "2² × 3". */
export function formatProduct(factors: readonly number[]): string {
  return [...new Set(factors)]
    .map(
      (prime) =>
        formatNumber(prime) + formatExponent(factors.filter((factor) => factor === prime).length),
    )
    .join(" × ");
}

function formatExponent(exponent: number): string {
  return exponent === 1
    ? ""
    : String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));
}

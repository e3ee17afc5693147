// Why several piles win or lose in normal play. A pile's worth is its Grundy value, its tokens are
// the binary digits of that, and pairing them off is their XOR.
import { analyze } from "divisor-game";
import { type GameRules, hasGrundyValues } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { capitalise } from "../game/words.ts";
import { formatList } from "../words/format.ts";

export interface Token {
  size: number;
  isPaired: boolean;
}

/** Enough for any pile: none below 2^53 is worth 64. */
const TOKEN_SIZES = [32, 16, 8, 4, 2, 1];

export function hasTokens(piles: Piles, rules: GameRules): boolean {
  return piles.length > 1 && hasGrundyValues(rules);
}

export function findWorth(pile: number, rules: GameRules): number {
  return analyze(pile, rules).grundy ?? 0;
}

/** Each pile's tokens, the largest first. Of three equal tokens, the first two are the pair. */
export function splitIntoTokens(piles: Piles, rules: GameRules): Token[][] {
  const worths = piles.map((pile) => findWorth(pile, rules));
  return worths.map((worth, pile) =>
    TOKEN_SIZES.filter((size) => worth & size).map((size) => {
      const holders = [...worths.keys()].filter((other) => (worths[other] ?? 0) & size);
      return { size, isPaired: holders.length % 2 === 0 || holders.at(-1) !== pile };
    }),
  );
}

/** The sizes of the tokens that have no partner, the largest first. */
export function findUnpaired(piles: Piles, rules: GameRules): number[] {
  const tokens = splitIntoTokens(piles, rules).flat();
  return tokens.flatMap(({ size, isPaired }) => (isPaired ? [] : size)).sort((a, b) => b - a);
}

/** "a 2", "an 8". */
export function nameToken(size: number): string {
  return `${size === 8 ? "an" : "a"} ${size}`;
}

/** Says who can win. `mover` is whoever is to move: "you", "Alice", "the computer". */
export function describeTokens(piles: Piles, rules: GameRules, mover = "you"): string {
  const unpaired = findUnpaired(piles, rules);
  if (unpaired.length === 0) return `No token is left over, so ${mover} cannot force a win.`;
  const subject = `${capitalise(formatList(unpaired.map(nameToken)))} ${unpaired.length > 1 ? "have" : "has"}`;
  return `${subject} no partner, so ${mover} can win. Leave every token in a pair.`;
}

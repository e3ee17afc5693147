// Why several piles win or lose in normal play. A pile's worth is its Grundy value, its tokens are
// the binary digits of that, and pairing them off is their XOR.
import { analyze } from "divisor-game";
import type { PlayerName } from "../game/players.ts";
import { type GameRules, hasGrundyValues } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { say } from "../words/say.ts";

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

/** Says whether `who`, the player to move, can win. */
export function describeTokens(piles: Piles, rules: GameRules, who: PlayerName): string {
  const tokens = findUnpaired(piles, rules).map((size, at) =>
    say(at === 0 ? "explainer-first-token" : "explainer-later-token", { size }),
  );
  if (tokens.length === 0) return say("explainer-tokens-all-paired", { who });
  return say("explainer-tokens-unpaired", { who, tokens, count: tokens.length });
}

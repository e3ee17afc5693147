// The short rules that the page teaches. tests/logic/explainer.test.js holds each against the engine.
import { primeFactors } from "../game/factors.ts";
import { CLASSIC, type GameRules, MISERE, NO_ONES, rulesKey, WILD } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { listed } from "../game/words.ts";
import { hasTokens, unpairedIn, worthOf } from "./tokens.ts";

export interface RuleOfThumb {
  sentence: string;
  /** If it covers a position, it covers all that can follow. */
  covers: (piles: Piles, rules: GameRules) => boolean;
  /** What makes a position a loser by the sentence, such as "which is odd". False for a winner. */
  loserBy: (piles: Piles, rules: GameRules) => string | false;
}

function forOnePile(variant: GameRules, largest = Infinity): RuleOfThumb["covers"] {
  return ([n = 1, ...others], rules) =>
    others.length === 0 && n <= largest && rulesKey(rules) === rulesKey(variant);
}

const byBeingOdd = (n: number) => n % 2 === 1 && "which is odd";

export const PARITY: RuleOfThumb = {
  sentence:
    "Odd numbers lose and even ones win: leave an odd number, and you get an even one back.",
  covers: forOnePile(CLASSIC),
  loserBy: ([n = 1]) => byBeingOdd(n),
};

export const ODD_OR_POWER: RuleOfThumb = {
  sentence: "Odd numbers lose, and so do 2, 8, 32, 128…, each four times the last. The rest win.",
  covers: forOnePile(NO_ONES),
  loserBy: ([n = 1]) => (/^10(00)*$/.test(n.toString(2)) ? "which loses" : byBeingOdd(n)),
};

export const PARITY_FROM_FOUR: RuleOfThumb = {
  sentence:
    "With one pile, 1 and 3 win and 2 loses. From 4 up, odd numbers lose and even ones win.",
  covers: forOnePile(MISERE),
  loserBy: ([n = 1]) => (n < 4 ? n === 2 && "which loses" : byBeingOdd(n)),
};

export const TWICE_A_PRIME: RuleOfThumb = {
  sentence:
    "Up to 500 these lose: twice a prime, except 6 and 34; odd numbers, except primes and their triples; 9, 32, 51 and 128.",
  covers: forOnePile(WILD, 500),
  loserBy: ([n = 1]) => {
    if ([9, 32, 51, 128].includes(n)) return "which loses";
    const [least, ...others] = primeFactors(n);
    if (others.length === 1 && least === 2) return n !== 6 && n !== 34 && "which is twice a prime";
    return (
      n % 2 === 1 &&
      others.length > (least === 3 ? 1 : 0) &&
      "which is odd, and neither a prime nor three times one"
    );
  },
};

export const EQUAL_WORTH: RuleOfThumb = {
  sentence: "Leave two piles of equal worth, and you can win.",
  covers: (piles, rules) => piles.length === 2 && hasTokens(piles, rules),
  loserBy: ([a = 1, b = 1], rules) =>
    worthOf(a, rules) === worthOf(b, rules) && `each worth ${worthOf(a, rules)}`,
};

export const PAIRED_TOKENS: RuleOfThumb = {
  sentence:
    "Split each pile’s worth into tokens of 1, 2, 4 and so on, no two alike: 3 is a 2 and a 1. Equal tokens pair off. Leave no token without a partner, and you can win.",
  covers: hasTokens,
  loserBy: (piles, rules) =>
    unpairedIn(piles, rules).length === 0 &&
    `worth ${listed(piles.map((pile) => String(worthOf(pile, rules))))}`,
};

/** Those that cover a position, the simplest first. */
export function rulesOfThumbFor(piles: Piles, rules: GameRules): RuleOfThumb[] {
  const all = [PARITY, ODD_OR_POWER, PARITY_FROM_FOUR, TWICE_A_PRIME, EQUAL_WORTH, PAIRED_TOKENS];
  return all.filter(({ covers }) => covers(piles, rules));
}

export const HALVING = "A pile is worth the number of times it can be halved";

function worthSentence(piles: Piles, { minDivisor }: GameRules): string {
  if (minDivisor === 1) return `${HALVING}: 12 halves to 6 and then to 3, so it is worth 2.`;
  return minDivisor === 2 && Math.max(...piles) <= 30
    ? `${HALVING}, but with no ones there are exceptions. Up to 30 they are 2 and 8, worth 0; 4, worth 1; 6 and 16, worth 2; 12 and 20, worth 3; and 24, worth 4.`
    : "A pile with no move is worth 0. Any other has the least worth that none of its moves leaves.";
}

/** How to tell who wins this game, in paragraphs. */
export function ideaFor(piles: Piles, rules: GameRules): string[] {
  const sentences = rulesOfThumbFor(piles, rules).map(({ sentence }) => sentence);
  if (PAIRED_TOKENS.covers(piles, rules)) {
    return [
      worthSentence(piles, rules),
      ...sentences,
      "For the curious: a pile’s worth is called its Grundy value, and pairing off is the nim-sum. Play’s table shows where each worth comes from.",
    ];
  }
  if (sentences.length > 0)
    return [
      "A number loses if whoever must move from it cannot beat a careful player.",
      ...sentences,
    ];
  return [
    "We know no short rule for this game, so work up from small positions. A position wins if some move leaves one that loses. It loses if it has moves, and each leaves one that wins.",
  ];
}

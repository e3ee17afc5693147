// The short rules that the page teaches. tests/page-logic/explainer.test.js checks each one.
import { factorise } from "../game/factors.ts";
import { CLASSIC, type GameRules, getRulesKey, MISERE, NO_ONES, WILD } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { formatList } from "../words/format.ts";
import { findUnpaired, findWorth, hasTokens } from "./tokens.ts";

/** A sentence that says who wins, and the games for which it is true. */
export interface RuleOfThumb {
  sentence: string;
  /** If it covers a position, it also covers every position that can follow. */
  covers: (piles: Piles, rules: GameRules) => boolean;
  /** Why the sentence says that a position loses, such as "which is odd". False if it wins. */
  explainLoser: (piles: Piles, rules: GameRules) => string | false;
}

/** Covers the games of `count` piles, none above `largest`, under the rules `variant`. */
export function coverGames(variant: GameRules, count = 1, largest = Infinity) {
  return (piles: Piles, rules: GameRules) =>
    piles.length === count &&
    Math.max(...piles) <= largest &&
    getRulesKey(rules) === getRulesKey(variant);
}

const explainIfOdd = (n: number) => n % 2 === 1 && "which is odd";

export const PARITY: RuleOfThumb = {
  sentence:
    "Odd numbers lose and even numbers win. Leave an odd number, and you get an even number back.",
  covers: coverGames(CLASSIC),
  explainLoser: ([n = 1]) => explainIfOdd(n),
};

export const ODD_OR_POWER: RuleOfThumb = {
  sentence:
    "Odd numbers lose. So do 2, 8, 32, 128 and so on (keep multiplying by 4). All other numbers win.",
  covers: coverGames(NO_ONES),
  explainLoser: ([n = 1]) => (/^10(00)*$/.test(n.toString(2)) ? "which loses" : explainIfOdd(n)),
};

export const PARITY_FROM_FOUR: RuleOfThumb = {
  sentence:
    "With one pile, 1 and 3 win and 2 loses. From 4 up, odd numbers lose and even numbers win.",
  covers: coverGames(MISERE),
  explainLoser: ([n = 1]) => (n < 4 ? n === 2 && "which loses" : explainIfOdd(n)),
};

export const TWICE_A_PRIME: RuleOfThumb = {
  sentence:
    "Up to 500, twice a prime loses, except 6 and 34. An odd number loses, unless it is 1, a prime or three times a prime. The numbers 9, 32, 51 and 128 also lose. All other numbers win.",
  covers: coverGames(WILD, 1, 500),
  explainLoser: ([n = 1]) => {
    if ([9, 32, 51, 128].includes(n)) return "which loses";
    const [least, ...others] = factorise(n);
    if (others.length === 1 && least === 2) return n !== 6 && n !== 34 && "which is twice a prime";
    return (
      n % 2 === 1 &&
      others.length > (least === 3 ? 1 : 0) &&
      "which is odd, and not a prime or three times a prime"
    );
  },
};

export const EQUAL_WORTH: RuleOfThumb = {
  sentence: "Leave two piles of equal worth, and you can win.",
  covers: (piles, rules) => piles.length === 2 && hasTokens(piles, rules),
  explainLoser: ([a = 1, b = 1], rules) =>
    findWorth(a, rules) === findWorth(b, rules) && `each worth ${findWorth(a, rules)}`,
};

export const PAIRED_TOKENS: RuleOfThumb = {
  sentence:
    "Split each pile’s worth into tokens of 1, 2, 4, 8 and so on, using each size at most once. For example, a pile worth 3 has a 2 and a 1. Two tokens of the same size make a pair. Leave every token in a pair, and you can win.",
  covers: hasTokens,
  explainLoser: (piles, rules) =>
    findUnpaired(piles, rules).length === 0 &&
    `worth ${formatList(piles.map((pile) => String(findWorth(pile, rules))))}`,
};

/** The rules that cover a position, the simplest first. */
export function findRulesOfThumb(piles: Piles, rules: GameRules): RuleOfThumb[] {
  const all = [PARITY, ODD_OR_POWER, PARITY_FROM_FOUR, TWICE_A_PRIME, EQUAL_WORTH, PAIRED_TOKENS];
  return all.filter(({ covers }) => covers(piles, rules));
}

export const HALVING = "A pile is worth the number of times it can be halved";

function describeWorth(piles: Piles, { minDivisor }: GameRules): string {
  const halving = `${HALVING}. For example, 12 halves to 6 and then to 3, so 12 is worth 2.`;
  if (minDivisor === 1) return halving;
  return minDivisor === 2 && Math.max(...piles) <= 30
    ? "When nobody may take 1, odd piles are worth 0, and so are 2 and 8. A pile of 4, 10, 14, 18, 22, 26 or 30 is worth 1. A pile of 6, 16 or 28 is worth 2. A pile of 12 or 20 is worth 3. A pile of 24 is worth 4."
    : "A pile with no move is worth 0. For any other pile, list the worths of the piles that it can leave. Its own worth is the first of 0, 1, 2 and so on that is not in your list.";
}

/** How to tell who wins this game, in paragraphs. */
export function explainWhoWins(piles: Piles, rules: GameRules): string[] {
  const sentences = findRulesOfThumb(piles, rules).map(({ sentence }) => sentence);
  if (PAIRED_TOKENS.covers(piles, rules)) {
    return [
      describeWorth(piles, rules),
      ...sentences,
      "Mathematicians call a pile’s worth its Grundy value, and pairing the tokens is called the nim-sum. The table on the Play screen can show why each pile has its worth.",
    ];
  }
  if (sentences.length > 0) {
    return [
      "We say that a number loses if the player who must move from it cannot beat a careful player.",
      ...sentences,
    ];
  }
  return [
    `We know no short rule for this game, so start at the end: a player who has no move ${rules.misere ? "wins" : "loses"}.`,
    "Then work up to larger numbers. Can you make a move after which the other player loses? Then you win. If you have moves but none like that, you lose.",
  ];
}

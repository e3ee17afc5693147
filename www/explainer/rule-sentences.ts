// The rules of thumb, in words.
import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { formatList, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import {
  findRulesOfThumb,
  findWorthRule,
  LOSING_POWERS,
  MISERE_EXCEPTIONS,
  type RuleOfThumb,
  WILD_EXCEPTIONS,
  type WorthRule,
} from "./rules-of-thumb.ts";

export function describeRuleOfThumb({ name }: RuleOfThumb): string {
  switch (name) {
    case "parity":
      return say("explainer-rule-parity");
    case "oddOrPower": {
      const { first, factor } = LOSING_POWERS;
      return say("explainer-rule-odd-or-power", {
        first,
        second: first * factor,
        third: first * factor ** 2,
        fourth: first * factor ** 3,
        factor,
      });
    }
    case "misereParity":
      return say("explainer-rule-misere", MISERE_EXCEPTIONS);
    case "twiceAPrime":
      return say("explainer-rule-twice-a-prime", WILD_EXCEPTIONS);
    case "equalWorth":
      return say("explainer-rule-equal-worth");
    case "pairedTokens":
      return say("explainer-rule-paired-tokens");
  }
}

function describeWorthRule(rule: WorthRule): string {
  if (rule.kind !== "list") {
    return say(rule.kind === "halving" ? "explainer-worth-halving" : "explainer-worth-definition");
  }
  const [worthless = [], ...others] = rule.evenPiles;
  return joinSentences(
    say("explainer-worth-list-opening", { largest: rule.largest, piles: worthless }),
    ...others.map((piles, at) =>
      say("explainer-worth-of-piles", { piles: formatList(piles, "disjunction"), worth: at + 1 }),
    ),
  );
}

/** How to tell who wins this game, in paragraphs. */
export function explainWhoWins(piles: Piles, rules: GameRules): string[] {
  const paragraphs = findRulesOfThumb(piles, rules).map(describeRuleOfThumb);
  const worthRule = findWorthRule(piles, rules);
  if (worthRule) return [describeWorthRule(worthRule), ...paragraphs, say("explainer-grundy")];
  if (paragraphs.length > 0) return [say("explainer-what-losing-means"), ...paragraphs];
  return [
    ...(piles.length > 1 ? [say("explainer-no-tokens-in-misere")] : []),
    say("explainer-no-rule", { misere: rules.misere }),
    say("explainer-work-upwards"),
  ];
}

// A puzzle's hints, in words.
import { describeRuleOfThumb } from "../explainer/rule-sentences.ts";
import type { Choice } from "../game/game.ts";
import type { Piles } from "../game/setup.ts";
import { formatList, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { PuzzleHint } from "./hints.ts";

/** `piles` is how many piles the puzzle has. */
export function describeHint(hint: PuzzleHint, piles: number): string {
  const warning = "hasSlowWin" in hint && hint.hasSlowWin && say("puzzles-hint-some-are-slow");
  return joinSentences(describeAdvice(hint, piles), warning);
}

function describeAdvice(hint: PuzzleHint, piles: number): string {
  switch (hint.kind) {
    case "findUnpairedToken":
      return say("puzzles-hint-find-unpaired-token");
    case "findReachableTarget":
      return say("puzzles-hint-find-reachable-target", {
        piles,
        targets: nameTargets(hint.targets),
      });
    case "goFirst":
      return say("puzzles-hint-go-first");
    case "goSecond":
      return say("puzzles-hint-go-second");
    case "pairTokens":
      return say("puzzles-hint-pair-tokens");
    case "followRule":
      return describeRuleOfThumb(hint.rule);
    case "leaveTarget": {
      const { reachable } = hint;
      const targets = nameTargets(hint.targets);
      if (reachable === hint.targets.length)
        return say("puzzles-hint-leave-any", { piles, targets });
      return joinSentences(
        say("puzzles-hint-targets-lose", { piles, targets }),
        say("puzzles-hint-reachable-targets", { reachable }),
      );
    }
    case "makeWorth":
      return say("puzzles-hint-make-worth", { pile: hint.pile + 1, worth: hint.worth });
    case "trap":
      return joinSentences(
        offerTwoMoves(hint.choices, piles),
        hint.reply
          ? say("puzzles-hint-trap", { reply: hint.reply })
          : say("puzzles-hint-trap-no-move"),
      );
    case "tooSlow": {
      const { choices, reply, total, goal } = hint;
      return joinSentences(
        offerTwoMoves(choices, piles),
        say("puzzles-hint-too-slow", { reply, total, goal }),
      );
    }
    case "answer": {
      const { pile, subtract, loser, endsGame } = hint;
      return joinSentences(
        say("puzzles-hint-answer", { piles, pile: pile + 1, subtract, loser }),
        !endsGame && say("puzzles-hint-see-answers"),
      );
    }
  }
}

/** "4, 9 or 10", or "(9, 24) or (15, 16)". */
function nameTargets(targets: readonly Piles[]): string {
  const names = targets.map(([first = 0, second, third]) => {
    if (!second) return first;
    if (!third) return say("puzzles-two-piles", { first, second });
    return say("puzzles-three-piles", { first, second, third });
  });
  return formatList(names, "disjunction");
}

function offerTwoMoves([a, b]: [Choice, Choice], piles: number): string {
  const moves = { first: a.subtract, second: b.subtract, secondPile: b.pile + 1 };
  return a.pile === b.pile
    ? say("puzzles-hint-two-moves", { ...moves, piles })
    : say("puzzles-hint-moves-in-two-piles", { ...moves, firstPile: a.pile + 1 });
}

// The words of a worksheet: a cell's moves, a worked example, and questions that lead to the pattern.
import { analyze, isWinning, limits } from "divisor-game";
import { listCellsAfter } from "../explainer/cells.ts";
import { findFirstWithMove, type GameRules, getLetter } from "../game/rules.ts";
import { hasMove } from "../game/setup.ts";
import { MOST_PRINTED } from "../table/print-sheet.tsx";
import { explainOutcome, listBriefly } from "../table/sentences.ts";
import { formatList, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { findPattern, type Pattern } from "./pattern.ts";

/** More would push a printed key onto a second sheet. */
const MOST_LOSERS_LISTED = 30;

/** A cell's moves, with no verdict. */
export function describeMoves(n: number, rules: GameRules): string {
  const cells = listCellsAfter(n, rules);
  if (cells.length === 0) return say("worksheet-no-move", { n });
  return say("worksheet-moves", { n, leaves: listBriefly(cells, "disjunction") });
}

/** A number up to `last` for the board to start from, with several moves if there is room. */
export function findStartWithin(rules: GameRules, last: number): number | undefined {
  return [6, 3, 1].map((times) => times * findFirstWithMove(rules)).find((n) => n <= last);
}

/** The first number from `n` up that has a move. Undefined if that is too large to solve. */
export function findStartNear(n: number, rules: GameRules): number | undefined {
  let start = Math.max(n, findFirstWithMove(rules));
  while (start <= limits.maxSolved && !hasMove([start], rules)) start++;
  return start <= limits.maxSolved ? start : undefined;
}

/** Works out the marks of 1 and of the first number that has a move. */
export function writeExample(rules: GameRules): string {
  const explainMark = (n: number) => [
    explainOutcome(n, rules),
    say("worksheet-example-mark", { letter: getLetter(isWinning(n, rules)) }),
  ];
  const examples = [1, findFirstWithMove(rules)].filter((n) => n <= limits.maxSolved);
  return joinSentences(...examples.flatMap(explainMark), say("worksheet-example-method"));
}

export function makeQuestions(rules: GameRules, range: number) {
  const last = Math.min(range, MOST_PRINTED);
  const far = range < 100 ? 100 : 1000;
  return [
    {
      question: say("worksheet-pattern-question", { last }),
      answer: describePattern(findPattern(rules, last), last),
    },
    {
      question: say("worksheet-guess-question", { n: far }),
      answer: describeWinningMoves(far, rules),
    },
  ];
}

function describeWinningMoves(n: number, rules: GameRules): string {
  const winning = analyze(n, rules).moves.filter((move) => move.wins);
  if (winning.length < 2) return explainOutcome(n, rules);
  const listOptions = (part: "subtract" | "leaves") =>
    formatList(
      winning.map((move) => move[part]),
      "disjunction",
    );
  const [subtract, leaves] = [listOptions("subtract"), listOptions("leaves")];
  return say("worksheet-winning-moves", { n, subtract, leaves });
}

function describePattern(pattern: Pattern, last: number): string {
  const { losers } = pattern;
  const count = losers.length;
  if (pattern.kind === "irregular") {
    if (count === 0) return say("worksheet-no-losers", { last });
    return count > MOST_LOSERS_LISTED
      ? say("worksheet-no-pattern-many", { count })
      : say("worksheet-no-pattern", { count, losers });
  }
  const { name, winners } = pattern;
  if (count + winners.length === 0) return say("worksheet-exact-pattern", { pattern: name });
  const describeBreaks = () => {
    if (count > 0 && winners.length > 0) return say("worksheet-both-break", { losers, winners });
    const letter = getLetter(count === 0);
    return say("worksheet-some-break", { letter, numbers: [...losers, ...winners] });
  };
  return joinSentences(say("worksheet-rough-pattern", { pattern: name }), describeBreaks());
}

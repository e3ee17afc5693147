// The words of a worksheet: its task, a worked example, and questions that lead to the pattern.
import { analyze, isWinning, limits } from "divisor-game";
import { explainOutcome, listBriefly, listCellsAfter } from "../explainer/cells.ts";
import { factorise } from "../game/factors.ts";
import { findFirstWithMove, type GameRules } from "../game/rules.ts";
import { hasMove } from "../game/setup.ts";
import { MOST_PRINTED } from "../table/print-sheet.tsx";
import { listLosers } from "../table/values.ts";
import { formatList, formatNumber } from "../words/format.ts";
import { nameWorksheet } from "./worksheet.ts";

export const TASK =
  "Imagine that it is your turn at each number. Mark it W if you can make sure of winning, and L if you cannot. Start at 1 and work upwards.";

export function writeTitle(rules: GameRules, last: number): string {
  return `Who wins? ${nameWorksheet({ rules, last })}`;
}

/** A cell's moves, with no verdict. */
export function describeMoves(n: number, rules: GameRules): string {
  const cells = listCellsAfter(n, rules);
  const moves =
    cells.length > 0 ? `a move leaves ${listBriefly(cells, "disjunction")}` : "there is no move";
  return `From ${formatNumber(n)} ${moves}.`;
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
  const explainMark = (n: number) =>
    `${explainOutcome(n, rules).sentence} So it gets ${isWinning(n, rules) ? "W" : "L"}.`;
  const examples = [1, findFirstWithMove(rules)].filter((n) => n <= limits.maxSolved);
  return `${examples.map(explainMark).join(" ")} Do the same for each number that has a move. Can you move to a number marked L? Then write W. If not, write L.`;
}

export function makeQuestions(rules: GameRules, range: number) {
  const last = Math.min(range, MOST_PRINTED);
  const far = range < 100 ? 100 : 1000;
  return [
    {
      question: `Look at the numbers up to ${last} that you marked L. What pattern do they make, and do any numbers break it?`,
      answer: describePattern(rules, last),
    },
    {
      question: `Imagine that it is your turn at ${far}. Use the pattern to guess whether you can win. If you can, which move would you try?`,
      answer: describeWinningMoves(far, rules),
    },
  ];
}

function describeWinningMoves(n: number, rules: GameRules): string {
  const winning = analyze(n, rules).moves.filter((move) => move.wins);
  if (winning.length < 2) return explainOutcome(n, rules).sentence;
  const listOptions = (part: "subtract" | "leaves") =>
    formatList(
      winning.map((move) => String(move[part])),
      "disjunction",
    );
  return `${n} wins: subtract ${listOptions("subtract")}, and leave ${listOptions("leaves")}, each of which loses.`;
}

/** More would push a printed key onto a second sheet. */
const MOST_LOSERS_LISTED = 30;

/** Patterns that a pupil might see in the L numbers. The key names the one that fits best. */
const PATTERNS: Record<string, (n: number) => boolean> = {
  "the odd numbers": (n) => n % 2 === 1,
  "the doubles of primes, and the odd numbers that are not a prime or three times a prime": (n) => {
    const [least, ...others] = factorise(n);
    if (least === 2) return others.length === 1;
    return others.length > (least === 3 ? 1 : 0);
  },
};

function describePattern(rules: GameRules, last: number): string {
  const losers = listLosers(last, rules);
  if (losers.length === 0) return `No number up to ${last} loses.`;
  const numbers = Array.from({ length: last }, (_, index) => index + 1);
  const { name, breakers } = Object.entries(PATTERNS)
    .map(([name, fits]) => ({
      name,
      breakers: numbers.filter((n) => fits(n) !== losers.includes(n)),
    }))
    .reduce((best, guess) => (guess.breakers.length < best.breakers.length ? guess : best));
  if (breakers.length === 0) return `The L numbers are ${name}. None breaks the pattern.`;
  if (2 * breakers.length >= losers.length || breakers.length > Math.max(4, last / 10)) {
    const all =
      losers.length > MOST_LOSERS_LISTED
        ? `The grid shows all ${losers.length}`
        : `The losers: ${losers.join(", ")}`;
    return `The L numbers make no simple pattern, so any true description will do. ${all}.`;
  }
  const listBreaks = (mark: string, loses: boolean) => {
    const some = breakers.filter((n) => losers.includes(n) === loses).map(String);
    return some.length > 0 ? [`${mark} at ${formatList(some)}`] : [];
  };
  const breaks = [...listBreaks("L", true), ...listBreaks("W", false)].join(", and ");
  return `The L numbers are mostly ${name}. The pattern is broken by ${breaks}.`;
}

// The words of a worksheet: its task, a worked example, and questions that lead to the pattern.
import { analyze, isWinning, limits } from "divisor-game";
import { cellsAfter, explainOutcome, named } from "../explainer/cells.ts";
import { primeFactors } from "../game/factors.ts";
import { firstWithMove, type GameRules } from "../game/rules.ts";
import { hasMove } from "../game/setup.ts";
import { listed, numeral } from "../game/words.ts";
import { MOST_PRINTED } from "../table/print-sheet.tsx";
import { losersUpTo } from "../table/values.ts";
import { sheetName } from "./sheet.ts";

export const TASK =
  "Mark a number W if the player to move can force a win from it, and L if they cannot. Work upwards from 1.";

export function sheetTitle(rules: GameRules, last: number): string {
  return `Who wins? ${sheetName({ rules, last })}`;
}

/** A cell's moves, with no verdict. */
export function movesSentence(n: number, rules: GameRules): string {
  const cells = cellsAfter(n, rules);
  const moves =
    cells.length > 0 ? `a move leaves ${named(cells, "disjunction")}` : "there is no move";
  return `From ${numeral(n)} ${moves}.`;
}

/** A number up to `last` for the board to start from, with several moves if there is room. */
export function startWithin(rules: GameRules, last: number): number | undefined {
  return [6, 3, 1].map((times) => times * firstWithMove(rules)).find((n) => n <= last);
}

/** `n`, or the next number that has a move, if a game can start there. */
export function startNear(n: number, rules: GameRules): number | undefined {
  let start = Math.max(n, firstWithMove(rules));
  while (start <= limits.maxSolved && !hasMove([start], rules)) start++;
  return start <= limits.maxSolved ? start : undefined;
}

/** The first number, and the first that has a move. */
export function workedExample(rules: GameRules): string {
  const marking = (n: number) =>
    `${explainOutcome(n, rules).sentence} So it gets ${isWinning(n, rules) ? "W" : "L"}.`;
  const examples = [1, firstWithMove(rules)].filter((n) => n <= limits.maxSolved);
  return `${examples.map(marking).join(" ")} A number with moves is W just when one of them leaves an L.`;
}

export function questionsFor(rules: GameRules, range: number) {
  const last = Math.min(range, MOST_PRINTED);
  const far = range < 100 ? 100 : 1000;
  return [
    {
      question: `Look at the numbers up to ${last} that you marked L. What pattern do they make, and do any numbers break it?`,
      answer: patternAnswer(rules, last),
    },
    {
      question: `Use the pattern to guess whether the player to move wins from ${far}. If so, which move would you try?`,
      answer: winningMovesAnswer(far, rules),
    },
  ];
}

function winningMovesAnswer(n: number, rules: GameRules): string {
  const winning = analyze(n, rules).moves.filter((move) => move.wins);
  if (winning.length < 2) return explainOutcome(n, rules).sentence;
  const either = (part: "subtract" | "leaves") =>
    listed(
      winning.map((move) => String(move[part])),
      "disjunction",
    );
  return `${n} wins: subtract ${either("subtract")}, and leave ${either("leaves")}, each of which loses.`;
}

/** More would push a printed key onto a second sheet. */
const MOST_LOSERS_LISTED = 30;

/** Guesses that a pupil might make. The table says which is best, and where it fails. */
const PATTERNS: Record<string, (n: number) => boolean> = {
  "the odd numbers": (n) => n % 2 === 1,
  "the doubles of primes, and the odd numbers that are not a prime or three times a prime": (n) => {
    const [least, ...others] = primeFactors(n);
    if (least === 2) return others.length === 1;
    return others.length > (least === 3 ? 1 : 0);
  },
};

function patternAnswer(rules: GameRules, last: number): string {
  const losers = losersUpTo(last, rules);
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
    return `Any true description will do, as the L numbers are not simply the odd ones. ${all}.`;
  }
  const marked = (mark: string, loses: boolean) => {
    const some = breakers.filter((n) => losers.includes(n) === loses).map(String);
    return some.length > 0 ? [`${mark} at ${listed(some)}`] : [];
  };
  const breaks = [...marked("L", true), ...marked("W", false)].join(", and ");
  return `The L numbers are mostly ${name}. The pattern is broken by ${breaks}.`;
}

// Makes a set-up from typed text, or at random.
import { isWinning, limits } from "divisor-game";
import { LONGEST_INPUT, type Parsed, parseWhole } from "../game/numbers.ts";
import { askPackage } from "../game/refusals.ts";
import { findStartProblem, hasMove, MOST_PILES, type Piles, type Setup } from "../game/setup.ts";

/** Splits "12, 18, 7" into three piles. "12,000" and "1, 000" stay one number each. */
export function splitPiles(typed: string): string[] {
  if (typed.length > MOST_PILES * LONGEST_INPUT) return [typed];
  const isOneNumber = parseWhole(typed, "start", Infinity).value !== undefined;
  const parts = typed
    .split(/[,،](?:\s+|$)|[，、]\s+|\s*[;；]\s*|\s+(?:and|&)\s+/)
    .filter((part) => part.trim());
  const isList = parts.length > 1 && parts.every((part) => !/^0/.test(part.trim()));
  return isList && !isOneNumber ? parts : [typed];
}

/** Adds the typed piles to `others`, or says why no game can start from them. */
export function parseSetup(typed: readonly string[], others: Omit<Setup, "piles">): Parsed<Setup> {
  if (typed.length > MOST_PILES) return { problem: `A game has at most ${MOST_PILES} piles.` };
  const piles: number[] = [];
  for (const [index, text] of typed.entries()) {
    const name = typed.length > 1 ? { pile: index + 1 } : "start";
    const pile = parseWhole(text, name, limits.maxPile);
    if (pile.value === undefined) {
      const mayBeList = typed.length === 1 && /^\s*\d+([, ]\d+)+\s*$/.test(text);
      return { problem: pile.problem + (mayBeList ? " For several piles, write 12, 18, 7." : "") };
    }
    piles.push(pile.value);
  }
  const problem = findStartProblem(piles, others.rules);
  return problem ? { problem } : { value: { ...others, piles } };
}

const DRAWS = 200;

/** Picks new piles for `setup`. The user can win them, unless `mayLose` or a friend is playing. */
export function drawRandomSetup(
  setup: Setup,
  { mayLose = false, random = Math.random } = {},
): Parsed<Setup> {
  const { rules, opponent, first } = setup;
  const pickBetween = (least: number, most: number) =>
    least + Math.floor(random() * (most - least + 1));
  const several = setup.piles.length > 1;
  // If the smallest divisor is large, most numbers have no move. So multiply a legal divisor.
  const drawPile = () =>
    rules.minDivisor <= 3
      ? pickBetween(several ? 6 : 10, several ? 30 : 99)
      : pickBetween(2, 15) * pickBetween(rules.minDivisor, rules.minDivisor + 4);

  const isPlayable = (piles: Piles) =>
    piles.every((pile) => pile <= limits.maxPile && hasMove([pile], rules)) &&
    piles.join() !== setup.piles.join();
  for (let draw = 0; draw < DRAWS; draw++) {
    const piles = setup.piles.map(drawPile);
    const wins = isPlayable(piles) ? askPackage(() => isWinning(piles, rules)).value : undefined;
    if (wins !== undefined && (mayLose || opponent === "friend" || wins === (first === "you"))) {
      return { value: { ...setup, piles } };
    }
  }
  return { problem: "Random found no start that you can win under these rules. Type one instead." };
}

// Makes a set-up from typed text, or at random.
import { isWinning, limits } from "divisor-game";
import { LONGEST_INPUT, type Parsed, parseWhole } from "../game/numbers.ts";
import { askPackage } from "../game/refusals.ts";
import { findStartProblem, hasMove, MOST_PILES, type Piles, type Setup } from "../game/setup.ts";
import { formatList, groupDigits, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";

/** Plain digits, which `splitPiles` reads back the same in every language. */
export function writePiles(piles: Piles): string {
  return piles.join(", ");
}

const isNumber = (text: string) => parseWhole(text, "start", Infinity).value !== undefined;

/** Splits "12, 18 and 7" or "12 18 7" into three piles. "12,000" and "1, 000" are not split. */
export function splitPiles(typed: string): string[] {
  if (typed.length > MOST_PILES * LONGEST_INPUT || isNumber(typed)) return [typed];
  // The language's own word, with any spaces that it needs: " y ", "和".
  const and = formatList([1, 2]).slice(1, -1);
  const parts = typed
    .replace(/\s+/g, " ")
    .replace(new RegExp(` and | & |${and}`, "gi"), ";")
    .split(/[,，،] ?(?=;|$)|[,，،] |[;；、]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap(splitDigitGroups);
  return parts.length > 1 && !parts.some((part) => part.startsWith("0")) ? parts : [typed];
}

/** A space or a bare comma may be part of a number. So split there only if each part is a number. */
function splitDigitGroups(text: string): string[] {
  const isDecimal = /^[^,]+,\d+$/.test(text) && groupDigits(0.5).includes(",");
  if (isDecimal || isNumber(text)) return [text];
  const ways = [/ /, /[,，،]/].map((separator) => text.split(separator));
  return ways.find((parts) => parts.every(isNumber)) ?? [text];
}

/** Adds the typed piles to `others`, or says why no game can start from them. */
export function parseSetup(typed: readonly string[], others: Omit<Setup, "piles">): Parsed<Setup> {
  if (typed.length > MOST_PILES)
    return { problem: say("play-too-many-piles", { max: MOST_PILES }) };
  const piles: number[] = [];
  for (const [index, text] of typed.entries()) {
    const name = typed.length > 1 ? { pile: index + 1 } : "start";
    const pile = parseWhole(text, name, limits.maxPile);
    if (pile.value === undefined) {
      const mayBeList = typed.length === 1 && /^\s*\d+([, ]\d+)+\s*$/.test(text);
      return { problem: joinSentences(pile.problem, mayBeList && say("play-how-to-list-piles")) };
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
  return { problem: say("play-no-random-start") };
}

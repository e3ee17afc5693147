// Every puzzle, and every position that can arise in one.
import { VARIANTS } from "../../www/game/rules.ts";
import { loadAttempt } from "../../www/puzzles/attempt.ts";
import { addDays } from "../../www/puzzles/dates.ts";
import { LADDER_IDS } from "../../www/puzzles/ladder.ts";
import { nextTo } from "./search.js";

const DAYS = Array.from({ length: 378 }, (_, days) => addDays("2026-12-21", days));
export const PUZZLES = [...LADDER_IDS, ...DAYS].map((id) => ({ id, ...loadAttempt(id) }));

function sizesFrom(pile, rules) {
  const sizes = new Set([pile]);
  for (const size of sizes) for (const [left] of nextTo([size], rules)) sizes.add(left);
  return [...sizes];
}

const positionsOf = ({ piles, rules }) =>
  piles
    .map((pile) => sizesFrom(pile, rules))
    .reduce((starts, sizes) => starts.flatMap((start) => sizes.map((n) => [...start, n])), [[]]);

/** Each position that can arise in these puzzles, once for all that share it. */
export function arisingIn(puzzles) {
  const found = new Map();
  for (const { id, puzzle } of puzzles) {
    const [rules, isRace] = [puzzle.rules, puzzle.kind === "fast"];
    for (const piles of positionsOf(puzzle)) {
      found.set(`${piles} ${VARIANTS.indexOf(rules)} ${isRace}`, { id, piles, rules, isRace });
    }
  }
  return [...found.values()];
}

export const ARISING = arisingIn(PUZZLES);

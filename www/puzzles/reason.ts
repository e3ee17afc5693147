// Why a solved puzzle's first step works.
import { analyze } from "divisor-game";
import { cellsAfter, named } from "../explainer/cells.ts";
import { takenPhrase } from "../explainer/moves.ts";
import { isComputersTurn, pilesAt } from "../game/game.ts";
import { CLASSIC, type GameRules, hasGrundyValues, rulesKey } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { counted, listed } from "../game/words.ts";
import type { Attempt } from "./attempt.ts";

/** For a solved puzzle. */
export function whyItWorks({ puzzle, game }: Attempt): string {
  const { rules } = game.setup;
  const [first] = game.moves;
  const wentSecond = isComputersTurn(game, 0) || !first;
  const left = pilesAt(game, wentSecond ? 0 : 1);
  const step = wentSecond ? "Going second" : `Taking ${takenPhrase(game, first)}`;
  const leaves = puzzle.kind === "fast" ? "wins soonest. It leaves" : "leaves";
  return `${step} ${leaves} ${listed(left.map(String))}, ${whyLost(left, rules)}.`;
}

function whyLost(piles: Piles, rules: GameRules): string {
  const [pile = 1] = piles;
  const { moves } = analyze(piles, rules);
  const isClassic = rulesKey(rules) === rulesKey(CLASSIC);
  if (moves.length === 0) return "and no move";
  if (piles.length === 1) {
    if (isClassic) return "which is odd, so you always get an even number back";
    return `so you must get ${named(cellsAfter(pile, rules), "disjunction")} back, and win`;
  }
  if (!hasGrundyValues(rules)) {
    return `and you can answer ${moves.length > 1 ? `all ${moves.length} moves` : "the only move"}`;
  }
  const values = piles.map((size) => analyze(size, rules).grundy ?? 0);
  if (isClassic && piles.length === 2) {
    return values[0]
      ? `which can each be halved just ${counted(values[0], "time")}`
      : "which are both odd";
  }
  return `whose Grundy values, ${listed(values.map(String))}, cancel out`;
}

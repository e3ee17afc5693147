// The set-up form as typed, before it is known to be a game.
import { limits } from "divisor-game";
import { type Parsed, parseWhole } from "./numbers.ts";
import { type GameRules, type Setup, startProblem } from "./setup.ts";

export interface Draft extends Pick<Setup, "opponent" | "first"> {
  piles: readonly string[];
  minDivisor: string;
  misere: boolean;
}

export function draftOf({ piles, rules, opponent, first }: Setup): Draft {
  return {
    piles: piles.map(String),
    minDivisor: String(rules.minDivisor),
    misere: rules.misere,
    opponent,
    first,
  };
}

export function rulesFrom(draft: Draft): Parsed<GameRules> {
  const { value, problem } = parseWhole(draft.minDivisor, "The smallest divisor", limits.maxPile);
  return value === undefined ? { problem } : { value: { minDivisor: value, misere: draft.misere } };
}

export function setupFrom(draft: Draft): Parsed<Setup> {
  const piles: number[] = [];
  for (const [index, typed] of draft.piles.entries()) {
    const pile = parseWhole(
      typed,
      index === 0 ? "The starting number" : `Pile ${index + 1}`,
      limits.maxPile,
    );
    if (pile.value === undefined) return pile;
    piles.push(pile.value);
  }
  const rules = rulesFrom(draft);
  if (rules.value === undefined) return rules;
  const problem = startProblem(piles, rules.value);
  return problem
    ? { problem }
    : { value: { piles, rules: rules.value, opponent: draft.opponent, first: draft.first } };
}

import { CLASSIC, type GameRules, MISERE, NO_ONES, rulesName, WILD } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";

export interface Variant {
  name: string;
  piles: Piles;
  rules: GameRules;
}

const withOnePile = (rules: GameRules, pile: number) => ({
  name: rulesName(rules),
  piles: [pile],
  rules,
});

export const VARIANTS: readonly Variant[] = [
  withOnePile(CLASSIC, 20),
  withOnePile(NO_ONES, 48),
  withOnePile(MISERE, 18),
  withOnePile(WILD, 60),
  { name: "Three piles", piles: [12, 18, 7], rules: CLASSIC },
];

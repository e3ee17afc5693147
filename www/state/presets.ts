import { CLASSIC, type GameRules, type Piles } from "./setup.ts";

export interface Preset {
  name: string;
  /** Says nothing of who wins, since it stays on show beside a worksheet. */
  about: string;
  piles: Piles;
  rules: GameRules;
}

export const PRESETS: readonly Preset[] = [
  {
    name: "Classic",
    about: "One number, and any smaller divisor may go.",
    piles: [20],
    rules: CLASSIC,
  },
  {
    name: "No ones",
    about: "You may not subtract 1, so a prime ends the game.",
    piles: [48],
    rules: { minDivisor: 2, misere: false },
  },
  {
    name: "Misère",
    about: "The goal turns round: try to be the one who cannot move.",
    piles: [18],
    rules: { minDivisor: 1, misere: true },
  },
  {
    name: "Three piles",
    about: "Each turn, choose one pile to subtract from.",
    piles: [12, 18, 7],
    rules: CLASSIC,
  },
  {
    name: "The wild one",
    about: "No ones and misère together, for which we know no formula.",
    piles: [60],
    rules: { minDivisor: 2, misere: true },
  },
];

import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";

/** Win in the fewest moves; find the only move that wins; or choose who starts. */
export type Kind = "fast" | "only" | "side";

/** A puzzle holds no answer. The engine gives its goal and judges each move. */
export interface Puzzle {
  kind: Kind;
  piles: Piles;
  rules: GameRules;
}

import type { Player } from "../game/players.ts";

export interface DivisorChangeDetail {
  /** `move` is either player's. `restart` is Play again or `restart()`. */
  cause: "move" | "undo" | "redo" | "restart";
  /** The moves up to the present position, as the `moves` attribute takes them. */
  played: string;
  /** The piles as they stand. */
  position: number[];
  /** Null while the game goes on. */
  winner: Player | null;
}

export interface DivisorMoveDetail {
  player: Player;
  /** The index of the pile, 0 for a single one. */
  pile: number;
  subtract: number;
  /** The piles after the move. */
  position: number[];
}

export interface DivisorEndDetail {
  winner: Player;
}

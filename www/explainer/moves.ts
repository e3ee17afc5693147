// What a move does to the game, and which move is best.
import { computerMove, type Move } from "divisor-game";
import { type Choice, countOwnMoves, type Game, getPiles } from "../game/game.ts";

/** How the game ends after a move, if both players then play perfectly. */
export interface Outcome {
  /** Whether the player who makes the move wins. */
  wins: boolean;
  /** How many moves the winner needs, counting this one if it is theirs. Null if unknown. */
  movesToWin: number | null;
  endsGame: boolean;
}

export function findOutcome({ wins, remoteness }: Move): Outcome {
  const movesToWin = remoteness === null ? null : countOwnMoves(remoteness + 1, wins);
  return { wins, movesToWin, endsGame: remoteness === 0 };
}

export interface Suggestion extends Choice {
  outcome: Outcome;
}

/** The fastest win after `count` moves, or else the slowest loss. Null if the game is over. */
export function suggestMove(game: Game, count = game.cursor): Suggestion | null {
  const move = computerMove(getPiles(game, count), game.setup.rules);
  return move && { pile: move.pile, subtract: move.subtract, outcome: findOutcome(move) };
}

// What a move does to the game, and which move is best.
import { computerMove, type Move } from "divisor-game";
import { type Choice, countOwnMoves, type Game, getMover, getPiles } from "../game/game.ts";
import { describeWin } from "../game/players.ts";
import { formatCount } from "../game/words.ts";
import { formatNumber } from "../words/format.ts";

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

/** "3", or "3 from pile 2". */
export function nameMove(game: Game, { pile, subtract }: Choice, write = formatNumber): string {
  return write(subtract) + (game.setup.piles.length > 1 ? ` from pile ${pile + 1}` : "");
}

/** "you win in 2 moves", "the computer then wins in 1 move". */
export function describeOutcome(game: Game, move: Move, count = game.cursor): string {
  const phrase = move.wins
    ? describeWin(game.setup, getMover(count))
    : describeWin(game.setup, getMover(count + 1), "then");
  const moves = findOutcome(move).movesToWin;
  if (moves === null) return phrase;
  return `${phrase} ${move.remoteness === 0 ? "at once" : `in ${formatCount(moves, "move")}`}`;
}

export interface Hint extends Partial<Choice> {
  sentence: string;
}

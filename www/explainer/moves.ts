// What a move does to the game, and which move is best.
import { computerMove, type Move } from "divisor-game";
import { type Choice, countOwnMoves, type Game, getMover, getPiles } from "../game/game.ts";
import { describeWin } from "../game/players.ts";
import { capitalise, formatCount } from "../game/words.ts";
import { formatNumber } from "../words/format.ts";

/** "3", or "3 from pile 2". */
export function nameMove(game: Game, { pile, subtract }: Choice, write = formatNumber): string {
  return write(subtract) + (game.setup.piles.length > 1 ? ` from pile ${pile + 1}` : "");
}

/** How many more moves the winner makes, counting `move` if it is theirs. Null if unknown. */
function countWinnersMoves({ wins, remoteness }: Move): number | null {
  return remoteness === null ? null : countOwnMoves(remoteness + 1, wins);
}

/** "you win in 2 moves", "the computer then wins in 1 move". */
export function describeOutcome(game: Game, move: Move, count = game.cursor): string {
  const phrase = move.wins
    ? describeWin(game.setup, getMover(count))
    : describeWin(game.setup, getMover(count + 1), "then");
  const moves = countWinnersMoves(move);
  if (moves === null) return phrase;
  return `${phrase} ${move.remoteness === 0 ? "at once" : `in ${formatCount(moves, "move")}`}`;
}

/** "loses in 3", which fits on the move's button. */
export function labelOutcome(move: Move): string {
  const moves = countWinnersMoves(move);
  return (move.wins ? "wins" : "loses") + (moves ? ` in ${moves}` : "");
}

/** The board highlights `pile` and `subtract`, if the hint has them. */
export interface Hint extends Partial<Choice> {
  sentence: string;
}

export function suggestMove(game: Game): Hint | null {
  const move = computerMove(getPiles(game), game.setup.rules);
  if (!move) return null;
  const advice = `subtract ${nameMove(game, move)}: ${describeOutcome(game, move)}.`;
  const hope = move.remoteness === null ? "To play on" : "To hold out longest";
  const sentence = move.wins ? capitalise(advice) : `No move wins. ${hope}, ${advice}`;
  return { pile: move.pile, subtract: move.subtract, sentence };
}

// The game in sentences. Every verdict names its player.
import { computerMove, type Move } from "divisor-game";
import {
  type Choice,
  favouredAt,
  type Game,
  isOver,
  moverAt,
  type Player,
  pilesAt,
} from "./game.ts";
import type { Session } from "./session.ts";
import type { Setup } from "./setup.ts";
import { capitalised, listed, numeral } from "./words.ts";

export function rulesSentence({ piles, rules }: Setup): string {
  const size = rules.minDivisor > 1 ? `at least ${numeral(rules.minDivisor)}, ` : "";
  const source = piles.length > 1 ? "one pile" : "the number";
  return `Take turns subtracting a divisor of ${source} (${size}but never all of it); whoever cannot move ${rules.misere ? "wins" : "loses"}.`;
}

/** "you win", "Alice wins", "the computer then wins". */
export function winPhrase(player: Player, adverb = ""): string {
  return `${player} ${adverb && `${adverb} `}${player === "you" ? "win" : "wins"}`;
}

/** "3", or "3 from pile 2". */
export function takenPhrase(game: Game, { pile, subtract }: Choice, write = numeral): string {
  return write(subtract) + (game.setup.piles.length > 1 ? ` from pile ${pile + 1}` : "");
}

/** "You took 5, leaving 15." for the move at `index`. */
export function moveSentence(game: Game, index: number): string {
  const move = game.moves[index];
  if (!move) return "";
  const left = numeral(move.after[move.pile] ?? 0);
  return `${capitalised(moverAt(game, index))} took ${takenPhrase(game, move)}, leaving ${left}.`;
}

export function turnSentence(game: Game): string {
  const mover = moverAt(game);
  if (isOver(game)) return `${capitalised(winPhrase(favouredAt(game)))}.`;
  if (mover === "the computer") return "The computer’s turn.";
  return mover === "you" ? "Your turn." : `${mover}’s turn.`;
}

/** What led to this turn. */
export function recentSentences({ game, cause }: Pick<Session, "game" | "cause">): string[] {
  const { cursor } = game;
  const piles = pilesAt(game).map(numeral);
  const position =
    piles.length > 1 ? `The piles are ${listed(piles)}.` : `The number is ${piles[0]}.`;
  const ending = isOver(game) ? [`${capitalised(moverAt(game))} cannot move.`] : [];
  if (cause === "undo") return ["Taken back.", position];
  if (cause === "restore") return ["The last game is back.", position, ...ending];
  if (cursor === 0) return [position];
  const wasReply = moverAt(game, cursor - 1) === "the computer" && cursor > 1;
  return [
    ...(wasReply ? [moveSentence(game, cursor - 2)] : []),
    moveSentence(game, cursor - 1),
    ...ending,
  ];
}

/** "the computer then wins in 3", counting this move and both players' after it. */
export function verdict(game: Game, move: Move, count = game.cursor): string {
  const phrase = winPhrase(moverAt(game, move.wins ? count : count + 1), "then");
  return move.remoteness === null ? phrase : `${phrase} in ${move.remoteness + 1}`;
}

export function hintFor(game: Game): { move: Move; sentence: string } | null {
  const move = computerMove(pilesAt(game), game.setup.rules);
  if (!move) return null;
  const advice = `subtract ${takenPhrase(game, move)}: ${verdict(game, move)}.`;
  const hope = move.remoteness === null ? "To play on" : "To hold out longest";
  return {
    move,
    sentence: move.wins
      ? capitalised(advice)
      : `Only a mistake by ${moverAt(game, game.cursor + 1)} can help. ${hope}, ${advice}`,
  };
}

// The game in sentences.
import { computerMove, type Move } from "divisor-game";
import { type Choice, favouredAt, type Game, isOver, moverAt, pilesAt } from "../game/game.ts";
import { isComputer, isVisitor, nameOf, winPhrase } from "../game/players.ts";
import { rulesName } from "../game/rules.ts";
import type { Cause } from "../game/session.ts";
import type { Setup } from "../game/setup.ts";
import { capitalised, listed, numeral } from "../game/words.ts";

/** "Classic, against the perfect computer." */
export function setupName({ rules, opponent }: Setup): string {
  const against = opponent === "friend" ? "between friends" : `against the ${opponent} computer`;
  return `${rulesName(rules)}, ${against}.`;
}

/** The name of whoever is to move after `count` moves. */
export function moverName(game: Game, count = game.cursor): string {
  return nameOf(game.setup, moverAt(count));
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
  return `${capitalised(moverName(game, index))} took ${takenPhrase(game, move)}, leaving ${left}.`;
}

export function turnSentence(game: Game): string {
  const { setup, cursor } = game;
  if (isOver(game)) return `${capitalised(winPhrase(setup, favouredAt(game)))}.`;
  if (isVisitor(setup, moverAt(cursor))) return "Your turn.";
  return `${capitalised(moverName(game))}’s turn.`;
}

export interface Told {
  text: string;
  /** The board shows as much, so this is for a screen reader alone. */
  spokenOnly?: boolean;
}

/** What led to this turn. */
export function recentSentences(game: Game, cause: Cause): Told[] {
  const { setup, cursor } = game;
  const piles = pilesAt(game).map(numeral);
  const position = {
    text: piles.length > 1 ? `The piles are ${listed(piles)}.` : `The number is ${piles[0]}.`,
    spokenOnly: true,
  };
  const ending = isOver(game) ? [{ text: `${capitalised(moverName(game))} cannot move.` }] : [];
  if (cause === "undo") return [{ text: "Taken back." }, position];
  if (cause === "restore") return [{ text: "The last game is back." }, position, ...ending];
  if (cursor === 0) return [position];
  const wasReply = cursor > 1 && isComputer(setup, moverAt(cursor - 1));
  return [
    ...(wasReply ? [{ text: moveSentence(game, cursor - 2), spokenOnly: isOver(game) }] : []),
    { text: moveSentence(game, cursor - 1) },
    ...ending,
  ];
}

function withLength(phrase: string, { remoteness }: Move): string {
  return remoteness === null ? phrase : `${phrase} in ${remoteness + 1}`;
}

/** "the computer then wins in 3", counting this move and both players' after it. */
export function verdict(game: Game, move: Move, count = game.cursor): string {
  const phrase = winPhrase(game.setup, moverAt(move.wins ? count : count + 1), "then");
  return move.remoteness === 0 ? `${phrase} at once` : withLength(phrase, move);
}

/** "loses in 3": the verdict as it fits on the move's button. */
export function shortVerdict(move: Move): string {
  return withLength(move.wins ? "wins" : "loses", move);
}

export interface Hint {
  /** The move to mark, if the hint goes as far as naming one. */
  move?: Choice;
  sentence: string;
}

export function hintFor(game: Game): Hint | null {
  const move = computerMove(pilesAt(game), game.setup.rules);
  if (!move) return null;
  const advice = `subtract ${takenPhrase(game, move)}: ${verdict(game, move)}`;
  const counting = move.remoteness ? ", counting both players’ moves" : "";
  const hope = move.remoteness === null ? "To play on" : "To hold out longest";
  return {
    move,
    sentence: move.wins
      ? `${capitalised(advice)}${counting}.`
      : `No move wins. ${hope}, ${advice}.`,
  };
}

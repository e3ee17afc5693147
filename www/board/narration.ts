// The sentences that the board shows and speaks.
import { nameMove } from "../explainer/moves.ts";
import { findWinner, type Game, getMover, getPiles, isOver } from "../game/game.ts";
import { describeWin, isAbsent, isComputer, isVisitor, namePlayer } from "../game/players.ts";
import type { Cause } from "../game/session.ts";
import { capitalise } from "../game/words.ts";
import { formatList, formatNumber } from "../words/format.ts";

/** The name of whoever is to move after `count` moves. */
export function nameMover(game: Game, count = game.cursor): string {
  return namePlayer(game.setup, getMover(count));
}

/** "You took 5, leaving 15." for the move at `index`. */
export function narrateMove(game: Game, index: number): string {
  const move = game.moves[index];
  if (!move) return "";
  const left = formatNumber(move.after[move.pile] ?? 0);
  return `${capitalise(nameMover(game, index))} took ${nameMove(game, move)}, leaving ${left}.`;
}

/** Says how to play. The board lists any changed rules separately. */
export function describeAim(game: Game): string {
  const [first = 0, ...others] = getPiles(game);
  const subject = others.length > 0 ? "a pile" : first < 1000 ? first : "this one";
  const move = `Take away a number that goes exactly into ${subject}, but not all of it.`;
  return game.setup.rules.misere ? move : `${move} Whoever cannot move loses.`;
}

export function describeTurn(game: Game): string {
  const { setup, cursor } = game;
  const winner = findWinner(game);
  if (winner !== null) return `${capitalise(describeWin(setup, winner))}.`;
  if (isVisitor(setup, getMover(cursor))) return "Your turn.";
  return `${capitalise(nameMover(game))}’s turn.`;
}

/** "won" if the winner is at this screen, which is always so for two friends who share it. */
export function findEnding(game: Game): "won" | "lost" | undefined {
  const winner = findWinner(game);
  if (winner !== null) return isAbsent(game.setup, winner) ? "lost" : "won";
}

export interface Told {
  text: string;
  /** For screen readers only, because the board already shows it. */
  spokenOnly?: boolean;
}

/** Says what has just happened. In a game by message, it first says which player you are. */
export function narrateEvents(game: Game, cause: Cause): Told[] {
  const { you } = game.setup;
  return [
    ...(you ? [{ text: `You are ${capitalise(you)}.` }] : []),
    ...narrateLastChange(game, cause),
  ];
}

function narrateLastChange(game: Game, cause: Cause): Told[] {
  const { setup, cursor } = game;
  const piles = getPiles(game).map(formatNumber);
  const position = {
    text: piles.length > 1 ? `The piles are ${formatList(piles)}.` : `The number is ${piles[0]}.`,
    spokenOnly: true,
  };
  const ending = isOver(game) ? [{ text: `${capitalise(nameMover(game))} cannot move.` }] : [];
  if (cause === "undo") return [{ text: "Taken back." }, position];
  if (cause === "restore") return [{ text: "The last game is back." }, position, ...ending];
  if (cursor === 0) return [position];
  const wasReply = cursor > 1 && isComputer(setup, getMover(cursor - 1));
  return [
    ...(wasReply ? [{ text: narrateMove(game, cursor - 2), spokenOnly: true }] : []),
    { text: narrateMove(game, cursor - 1) },
    ...ending,
  ];
}

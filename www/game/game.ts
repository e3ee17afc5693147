// A game is a start and a list of moves. Undo and redo move a cursor along the list.
import { applyMove, isWinning } from "divisor-game";
import { isAbsent, isComputer, type Player } from "./players.ts";
import { hasMove, type Piles, type Setup } from "./setup.ts";

export interface Choice {
  pile: number;
  subtract: number;
}

export interface PlayedMove extends Choice {
  after: Piles;
}

export interface Game {
  setup: Setup;
  moves: readonly PlayedMove[];
  /** How many of the moves are played. The later ones were undone, and Redo plays them again. */
  cursor: number;
}

export function createGame(setup: Setup, moves: readonly PlayedMove[] = []): Game {
  return { setup, moves, cursor: moves.length };
}

/** The piles after `count` moves. */
export function getPiles(game: Game, count = game.cursor): Piles {
  return game.moves[count - 1]?.after ?? game.setup.piles;
}

/** Whose turn it is after `count` moves. */
export function getMover(count: number): Player {
  return count % 2 === 0 ? 0 : 1;
}

export function isComputersTurn(game: Game, count = game.cursor): boolean {
  return isComputer(game.setup, getMover(count));
}

/** Whether the move is due from someone who is not at this screen. */
export function isWaiting(game: Game): boolean {
  return isAbsent(game.setup, getMover(game.cursor));
}

/** How many of `length` moves are one player's. The page counts that way, like "mate in 3" in chess. */
export function countOwnMoves(length: number, movesFirst: boolean): number {
  return movesFirst ? Math.ceil(length / 2) : Math.floor(length / 2);
}

/** Who can force a win after `count` moves. At the end of a game, that is the winner. */
export function findForcedWinner(game: Game, count = game.cursor): Player {
  return getMover(isWinning(getPiles(game, count), game.setup.rules) ? count : count + 1);
}

export function isOver(game: Game): boolean {
  return !hasMove(getPiles(game), game.setup.rules);
}

/** Who has won, or null while the game goes on. */
export function findWinner(game: Game): Player | null {
  return isOver(game) ? findForcedWinner(game) : null;
}

/** Adds the piles that the move leaves. Throws the package's refusal if the move is illegal. */
export function resolveMove(game: Game, { pile, subtract }: Choice): PlayedMove {
  return { pile, subtract, after: applyMove(getPiles(game), { pile, subtract }, game.setup.rules) };
}

export function play(game: Game, choice: Choice): Game {
  return createGame(game.setup, [...game.moves.slice(0, game.cursor), resolveMove(game, choice)]);
}

/** How many moves Undo or Redo must cross to reach a person's turn and not the computer's. */
function countMovesToAPerson(game: Game): number {
  return isComputersTurn(game, game.cursor + 1) ? 2 : 1;
}

/** Goes back to a person's previous turn, or gives null. By message, you can undo only your own move. */
export function undo(game: Game): Game | null {
  const cursor = game.cursor - countMovesToAPerson(game);
  return cursor < 0 || isAbsent(game.setup, getMover(cursor)) ? null : { ...game, cursor };
}

/** Plays the undone move again, and the computer's reply to it. Gives null if nothing was undone. */
export function redo(game: Game): Game | null {
  if (game.cursor === game.moves.length) return null;
  return { ...game, cursor: Math.min(game.cursor + countMovesToAPerson(game), game.moves.length) };
}

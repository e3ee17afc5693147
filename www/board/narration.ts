// What the board shows and speaks about the course of a game.
import { findWinner, type Game, getMover, getPiles, isOver } from "../game/game.ts";
import { isAbsent, isComputer, namePlayer, type PlayerName } from "../game/players.ts";
import type { Cause } from "../game/session.ts";
import { say } from "../words/say.ts";

/** Whoever is to move after `count` moves. */
export function nameMover(game: Game, count = game.cursor): PlayerName {
  return namePlayer(game.setup, getMover(count));
}

/** "You took 5, leaving 15." for the move at `index`. */
export function narrateMove(game: Game, index: number): string {
  const move = game.moves[index];
  if (!move) return "";
  const { pile, subtract, after } = move;
  return say(after.length > 1 ? "board-took-from-pile" : "board-took", {
    who: nameMover(game, index),
    subtract,
    pile: pile + 1,
    left: after[pile] ?? 0,
  });
}

export function describeTurn(game: Game): string {
  const winner = findWinner(game);
  return winner === null
    ? say("board-turn", { who: nameMover(game) })
    : say("board-winner", { who: namePlayer(game.setup, winner) });
}

/** "won" if the winner is at this screen, which is always so for two friends who share it. */
export function findEnding(game: Game): "won" | "lost" | undefined {
  const winner = findWinner(game);
  if (winner !== null) return isAbsent(game.setup, winner) ? "lost" : "won";
}

export interface Announcement {
  text: string;
  /** For screen readers only, because the board already shows it. */
  spokenOnly?: boolean;
}

/** Says what has just happened. In a game by message, it first says which player you are. */
export function narrateEvents(game: Game, cause: Cause): Announcement[] {
  const { you } = game.setup;
  return [
    ...(you ? [{ text: say("board-you-are", { who: you }) }] : []),
    ...narrateLastChange(game, cause),
  ];
}

function narrateLastChange(game: Game, cause: Cause): Announcement[] {
  const { setup, cursor } = game;
  const ending = isOver(game) ? [{ text: say("board-cannot-move", { who: nameMover(game) }) }] : [];
  if (cause === "undo") return [{ text: say("board-undone") }, announcePiles(game)];
  if (cause === "restore") return [{ text: say("board-restored") }, announcePiles(game), ...ending];
  if (cursor === 0) return [announcePiles(game)];
  const wasReply = cursor > 1 && isComputer(setup, getMover(cursor - 1));
  return [
    ...(wasReply ? [{ text: narrateMove(game, cursor - 2), spokenOnly: true }] : []),
    { text: narrateMove(game, cursor - 1) },
    ...ending,
  ];
}

function announcePiles(game: Game): Announcement {
  const piles = getPiles(game);
  const text =
    piles.length > 1
      ? say("board-piles-are", { piles })
      : say("board-number-is", { n: piles[0] ?? 0 });
  return { text, spokenOnly: true };
}

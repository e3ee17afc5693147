// Who the two players are, and what they are called.
import { FRIENDS, type Setup } from "./setup.ts";

/** 0 is whoever started. */
export type Player = 0 | 1;

/** Not a word to show: a message selects a sentence by it, as `$who`. */
export type PlayerName = "you" | "computer" | (typeof FRIENDS)[number];

function getOpponent(player: Player): Player {
  return player === 0 ? 1 : 0;
}

export function isComputer({ opponent, first }: Setup, player: Player): boolean {
  return opponent !== "friend" && player === (first === "computer" ? 0 : 1);
}

/** True for a player who is not at this screen: the computer, or the friend in a game by message. */
export function isAbsent(setup: Setup, player: Player): boolean {
  return setup.you ? setup.you !== FRIENDS[player] : isComputer(setup, player);
}

/** True if this is the only player at this screen. The page calls that player "you". */
export function isVisitor(setup: Setup, player: Player): boolean {
  return isAbsent(setup, getOpponent(player));
}

export function namePlayer(setup: Setup, player: Player): PlayerName {
  if (isComputer(setup, player)) return "computer";
  return isVisitor(setup, player) ? "you" : FRIENDS[player];
}

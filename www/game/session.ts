// A session is the game on a board, and what Undo and Redo need to cross from one game to another.
import {
  type Choice,
  createGame,
  type Game,
  isComputersTurn,
  isWaiting,
  play,
  redo,
  undo,
} from "./game.ts";
import { makeRandomId } from "./random-id.ts";
import { isSameSetup, type Setup } from "./setup.ts";

/** The last change: a move or a new game, an undone move, or the return of a replaced game. */
export type Cause = "onward" | "undo" | "restore";

/** A game, and the random id that stays with it while it is played. */
export interface Round {
  game: Game;
  id: string;
}

export interface Session extends Round {
  /** The game that a new one replaced, which Undo brings back until a person moves. */
  replaced: Round | null;
  /** The new game that Undo removed, which Redo brings back. */
  withdrawn: Round | null;
  cause: Cause;
}

export type SessionAction =
  /** `game` is the game in which the move was chosen. If that has changed, the move is ignored. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "undo" | "redo" }
  | { type: "start"; setup: Setup }
  | { type: "retry"; cursor: number };

export function startSession(game: Game, id = makeRandomId()): Session {
  return { game, id, replaced: null, withdrawn: null, cause: "onward" };
}

function isUnplayed(game: Game): boolean {
  return game.moves.every((_, index) => isComputersTurn(game, index));
}

/** Shows a link's game. If it has no moves to undo, Undo brings back the last game that was played. */
export function openSession(game: Game, before: Session): Session {
  const played = isUnplayed(before.game) ? before.replaced : { game: before.game, id: before.id };
  return { ...startSession(game), replaced: game.cursor === 0 ? played : null };
}

export function canUndo({ game, replaced }: Session): boolean {
  return undo(game) !== null || replaced !== null;
}

export function canRedo({ game, withdrawn }: Session): boolean {
  return redo(game) !== null || withdrawn !== null;
}

export function reduceSession(session: Session, action: SessionAction): Session {
  const { game, id, replaced, withdrawn } = session;
  const update = (changes: Partial<Session>): Session => ({
    ...session,
    cause: "onward",
    withdrawn: null,
    ...changes,
  });
  switch (action.type) {
    case "move":
      if (action.game !== game || isWaiting(game)) return session;
      return update({ game: play(game, action.choice), replaced: null });
    case "reply":
      if (action.game !== game || !isComputersTurn(game)) return session;
      return update({ game: play(game, action.choice), withdrawn });
    case "start": {
      // An unplayed new game is not kept for Undo. So one Undo reverses two presses of New game.
      const isRepeat = isUnplayed(game) && isSameSetup(game.setup, action.setup);
      if (replaced || isRepeat) return update({ game: createGame(action.setup) });
      return { ...startSession(createGame(action.setup)), replaced: { game, id } };
    }
    case "undo": {
      if (replaced) {
        return update({
          ...replaced,
          replaced: null,
          withdrawn: { game, id },
          cause: "restore",
        });
      }
      const undone = undo(game);
      return undone ? update({ game: undone, cause: "undo" }) : session;
    }
    case "redo": {
      if (withdrawn) return update({ ...withdrawn, replaced: { game, id } });
      const redone = redo(game);
      return redone ? update({ game: redone }) : session;
    }
    case "retry":
      return update({ game: { ...game, cursor: action.cursor }, cause: "undo" });
  }
}

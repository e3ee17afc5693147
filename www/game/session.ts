// A run of games at one board, and the one function that changes it.
import {
  type Choice,
  type Game,
  isComputersTurn,
  isWaiting,
  newGame,
  play,
  redo,
  undo,
} from "./game.ts";
import { randomId } from "./random-id.ts";
import { type Setup, sameSetup } from "./setup.ts";

/** Whether the last change went on, back a turn, or back to a replaced game. */
export type Cause = "onward" | "undo" | "restore";

/** A game, and the random id that stays with it while it is played. */
export interface Round {
  game: Game;
  id: string;
}

export interface Session extends Round {
  /** The game that a new one replaced, which Undo brings back until a person moves. */
  replaced: Round | null;
  /** The new game that Undo then took away. */
  withdrawn: Round | null;
  cause: Cause;
}

export type SessionAction =
  /** A move names the game that it was chosen in, and is dropped if that has changed. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "undo" | "redo" }
  | { type: "start"; setup: Setup }
  | { type: "retry"; cursor: number };

export function sessionOf(game: Game, id = randomId()): Session {
  return { game, id, replaced: null, withdrawn: null, cause: "onward" };
}

export function canUndo({ game, replaced }: Session): boolean {
  return undo(game) !== null || replaced !== null;
}

export function canRedo({ game, withdrawn }: Session): boolean {
  return redo(game) !== null || withdrawn !== null;
}

export function reduceSession(session: Session, action: SessionAction): Session {
  const { game, id, replaced, withdrawn } = session;
  const changed = (changes: Partial<Session>): Session => ({
    ...session,
    cause: "onward",
    withdrawn: null,
    ...changes,
  });
  switch (action.type) {
    case "move":
      if (action.game !== game || isWaiting(game)) return session;
      return changed({ game: play(game, action.choice), replaced: null });
    case "reply":
      if (action.game !== game || !isComputersTurn(game)) return session;
      return changed({ game: play(game, action.choice), withdrawn });
    case "start": {
      // A new game in which nobody has moved is not worth an Undo, so a double tap needs only one.
      const isUnplayed = game.moves.every((_, index) => isComputersTurn(game, index));
      const isRepeat = isUnplayed && sameSetup(game.setup, action.setup);
      if (replaced || isRepeat) return changed({ game: newGame(action.setup) });
      return { ...sessionOf(newGame(action.setup)), replaced: { game, id } };
    }
    case "undo": {
      if (replaced) {
        return changed({
          ...replaced,
          replaced: null,
          withdrawn: { game, id },
          cause: "restore",
        });
      }
      const undone = undo(game);
      return undone ? changed({ game: undone, cause: "undo" }) : session;
    }
    case "redo": {
      if (withdrawn) return changed({ ...withdrawn, replaced: { game, id } });
      const redone = redo(game);
      return redone ? changed({ game: redone }) : session;
    }
    case "retry":
      return changed({ game: { ...game, cursor: action.cursor }, cause: "undo" });
  }
}

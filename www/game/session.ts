// A run of games at one board, and the one function that changes it.
import { type Choice, type Game, isComputersTurn, newGame, play, redo, undo } from "./game.ts";
import { type Setup, sameSetup } from "./setup.ts";

/** Whether the last change went on, back a turn, or back to a replaced game. */
export type Cause = "onward" | "undo" | "restore";

export interface Session {
  game: Game;
  /** Games that a new game replaced, which undo can bring back until a person moves. */
  earlier: readonly Game[];
  /** New games that were undone. */
  later: readonly Game[];
  cause: Cause;
  /** Goes up whenever another game comes to the board, and never for a move. */
  round: number;
}

export type SessionAction =
  /** A move names the game that it was chosen in, and is dropped if that has changed. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "undo" | "redo" }
  | { type: "start"; setup: Setup }
  | { type: "retry"; cursor: number };

export function sessionOf(game: Game, round = 0): Session {
  return { game, earlier: [], later: [], cause: "onward", round };
}

export function canUndo({ game, earlier }: Session): boolean {
  return undo(game) !== null || earlier.length > 0;
}

export function canRedo({ game, later }: Session): boolean {
  return redo(game) !== null || later.length > 0;
}

export function reduceSession(session: Session, action: SessionAction): Session {
  const { game, earlier, later } = session;
  const changed = (changes: Partial<Session>): Session => ({
    ...session,
    cause: "onward",
    ...changes,
  });
  const replaced = (changes: Partial<Session>) => changed({ ...changes, round: session.round + 1 });
  switch (action.type) {
    case "move":
      if (action.game !== game || isComputersTurn(game)) return session;
      return changed({ game: play(game, action.choice), earlier: [], later: [] });
    case "reply":
      if (action.game !== game || !isComputersTurn(game)) return session;
      return changed({ game: play(game, action.choice) });
    case "start": {
      const started = { game: newGame(action.setup), later: [] };
      // A double tap must not need a double undo.
      const isRepeat = !undo(game) && !redo(game) && sameSetup(game.setup, action.setup);
      return isRepeat ? changed(started) : replaced({ ...started, earlier: [...earlier, game] });
    }
    case "undo": {
      const before = earlier.at(-1);
      if (before) {
        const lists = { earlier: earlier.slice(0, -1), later: [...later, game] };
        return replaced({ game: before, ...lists, cause: "restore" });
      }
      const undone = undo(game);
      return undone ? changed({ game: undone, later: [], cause: "undo" }) : session;
    }
    case "redo": {
      const next = later.at(-1);
      if (next) {
        return replaced({ game: next, earlier: [...earlier, game], later: later.slice(0, -1) });
      }
      const redone = redo(game);
      return redone ? changed({ game: redone }) : session;
    }
    case "retry":
      return changed({ game: { ...game, cursor: action.cursor }, later: [], cause: "undo" });
  }
}

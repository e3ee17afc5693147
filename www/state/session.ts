// Everything that the page remembers, and the one function that changes it.
import { type Choice, type Game, moverAt, newGame, play, redo, undo } from "./game.ts";
import type { Link } from "./link.ts";
import { rulesKey, type Setup } from "./setup.ts";
import type { Sheet } from "./sheet.ts";

export interface Session {
  game: Game;
  /** Games that a new game replaced, which undo can bring back until a person moves. */
  earlier: readonly Game[];
  /** New games that were undone. */
  later: readonly Game[];
  /** Whether the last change went on, back a turn, or back to a replaced game. */
  cause: "onward" | "undo" | "restore";
  sheet: Sheet;
  /** What was wrong with the link that was opened. */
  linkProblem: { text: string } | undefined;
  /** How many links this tab has opened before, since each starts with a clean worksheet. */
  visit: number;
}

export type Action =
  /** A move names the game that it was chosen in, and is dropped if that has changed. */
  | { type: "move" | "reply"; game: Game; choice: Choice }
  | { type: "undo" | "redo" }
  | { type: "start"; setup: Setup }
  | { type: "retry"; cursor: number }
  | { type: "open"; link: Link }
  | { type: "sheet"; changes: Partial<Sheet> };

export function sessionFrom({ game, sheet, problems }: Link, visit = 0): Session {
  return {
    game,
    sheet,
    linkProblem: { text: problems.join(" ") },
    visit,
    earlier: [],
    later: [],
    cause: "onward",
  };
}

export function canUndo({ game, earlier }: Session): boolean {
  return undo(game) !== null || earlier.length > 0;
}

export function canRedo({ game, later }: Session): boolean {
  return redo(game) !== null || later.length > 0;
}

export function reduce(session: Session, action: Action): Session {
  const { game, earlier, later } = session;
  const changed = (changes: Partial<Session>) => ({
    ...session,
    linkProblem: undefined,
    ...changes,
  });
  switch (action.type) {
    case "move":
      if (action.game !== game || moverAt(game) === "the computer") return session;
      return changed({ game: play(game, action.choice), earlier: [], later: [], cause: "onward" });
    case "reply":
      if (action.game !== game || moverAt(game) !== "the computer") return session;
      return { ...session, game: play(game, action.choice), cause: "onward" };
    case "start": {
      // A double tap must not need a double undo.
      const isRepeat =
        undo(game) === null && redo(game) === null && sameSetup(game.setup, action.setup);
      const kept = isRepeat ? earlier : [...earlier, game];
      return changed({ game: newGame(action.setup), earlier: kept, later: [], cause: "onward" });
    }
    case "undo": {
      const replaced = earlier.at(-1);
      if (replaced) {
        return changed({
          game: replaced,
          earlier: earlier.slice(0, -1),
          later: [...later, game],
          cause: "restore",
        });
      }
      const undone = undo(game);
      return undone ? changed({ game: undone, later: [], cause: "undo" }) : session;
    }
    case "redo": {
      const next = later.at(-1);
      if (next)
        return changed({
          game: next,
          earlier: [...earlier, game],
          later: later.slice(0, -1),
          cause: "onward",
        });
      const redone = redo(game);
      return redone ? changed({ game: redone, cause: "onward" }) : session;
    }
    case "retry":
      return changed({ game: { ...game, cursor: action.cursor }, later: [], cause: "undo" });
    case "open":
      return sessionFrom(action.link, session.visit + 1);
    case "sheet":
      return { ...session, sheet: { ...session.sheet, ...action.changes } };
  }
}

function sameSetup(a: Setup, b: Setup): boolean {
  const fields = ({ piles, rules, opponent, first }: Setup) =>
    [piles, rulesKey(rules), opponent, first].join(" ");
  return fields(a) === fields(b);
}

// What the Play screen remembers.
import type { FieldReader, Written } from "../game/fields.ts";
import { readGame, readMoves, writeMoves, writeSetup } from "../game/link.ts";
import { rulesKey } from "../game/rules.ts";
import { reduceSession, type Session, type SessionAction, sessionOf } from "../game/session.ts";
import { readTable, type TableSettings, writeTable } from "../game/table-settings.ts";

export interface PlayState {
  session: Session;
  table: TableSettings;
  coach: boolean;
  /** The cell that the table explains. */
  chosen: number | null;
}

export type PlayAction =
  | SessionAction
  | { type: "table"; changes: Partial<TableSettings> }
  | { type: "coach"; on: boolean }
  | { type: "choose"; n: number };

export function openPlay(reader: FieldReader, lastRound: number): PlayState {
  const { fields } = reader;
  let game = readGame(reader);
  const withUndone = fields.get("undone") && [fields.get("moves"), fields.get("undone")];
  if (withUndone) {
    const { moves } = readMoves(withUndone.filter(Boolean).join(), game.setup).game;
    game = { ...game, moves };
  }
  return {
    session: sessionOf(game, Number(fields.get("round") ?? lastRound + 1)),
    table: readTable(reader),
    coach: reader.flag("coach"),
    chosen: Number(fields.get("cell")) || null,
  };
}

export function playLink({ session: { game }, table, coach }: PlayState): Written {
  return {
    ...writeSetup(game.setup),
    ...writeTable(table),
    coach: coach && 1,
    moves: writeMoves(game),
  };
}

export function playBookmark({ session: { game, round }, chosen }: PlayState): Written {
  const undone = { ...game, moves: game.moves.slice(game.cursor) };
  return { round, cell: chosen, undone: writeMoves(undone, undone.moves.length) };
}

export function reducePlay(state: PlayState, action: PlayAction): PlayState {
  switch (action.type) {
    case "table":
      return { ...state, table: { ...state.table, ...action.changes } };
    case "coach":
      return { ...state, coach: action.on };
    case "choose":
      return { ...state, chosen: action.n };
    default: {
      const session = reduceSession(state.session, action);
      const [before, after] = [state.session, session].map(({ game }) =>
        rulesKey(game.setup.rules),
      );
      return { ...state, session, chosen: before === after ? state.chosen : null };
    }
  }
}

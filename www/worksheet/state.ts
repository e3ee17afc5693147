// What the Worksheet screen remembers.

import type { Records } from "../browser/records.ts";
import { FieldReader, type Written } from "../game/fields.ts";
import { newGame } from "../game/game.ts";
import { readGame, writeMoves, writeSetup } from "../game/link.ts";
import { firstWithMove, type GameRules, readRules } from "../game/rules.ts";
import { reduceSession, type Session, type SessionAction, sessionOf } from "../game/session.ts";
import { DEFAULT_SETUP, hasMove, type Setup } from "../game/setup.ts";
import { LONGEST_TABLE, lastPosition, readTable } from "../game/table-settings.ts";
import type { ScreenProps } from "../screen.ts";
import { handOver } from "./hand-over.ts";
import { firstTry, LOGS, type Log, logAfterClear, logAfterKey } from "./log.ts";
import { checked, isBlank, isChecked, MARKS, type Mark, type Marks, withMark } from "./marks.ts";
import { type Result, tidyName } from "./result.ts";
import { type Sheet, sheetKey } from "./sheet.ts";

export interface WorksheetState {
  /** The game on the board beside the grid, which also holds the rules. */
  session: Session;
  last: number;
  columns: number | null;
  chosen: number;
  revealed: boolean;
}

export type WorksheetAction =
  | SessionAction
  | { type: "choose"; n: number }
  | { type: "mark"; n: number; mark: Mark | null }
  | { type: "check" | "clear" | "unclear" | "printKey" | "nextPupil" }
  | { type: "name"; name: string }
  /** `id` is drawn by lot, and used if the sheet has none yet. */
  | { type: "handIn"; id: number }
  | { type: "reveal"; on: boolean }
  | { type: "set"; setup: Setup; last: number; columns: number | null };

export type WorksheetProps = ScreenProps<WorksheetState, WorksheetAction>;

export const USUAL_LAST = 30;
const UNTOUCHED = { chosen: 1, revealed: false };

export function initialWorksheet(): WorksheetState {
  const session = sessionOf(newGame({ ...DEFAULT_SETUP, piles: [12] }));
  return { ...UNTOUCHED, session, last: USUAL_LAST, columns: null };
}

function leastStart(rules: GameRules): number[] | undefined {
  return firstWithMove(rules) <= LONGEST_TABLE ? [firstWithMove(rules)] : undefined;
}

export function openWorksheet(reader: FieldReader): WorksheetState {
  // The rules are the worksheet, so the board's start must give way to them.
  const rules = readRules(new FieldReader(reader.fields));
  const game = readGame(
    reader,
    hasMove(DEFAULT_SETUP.piles, rules) ? undefined : leastStart(rules),
  );
  const table = readTable(reader);
  return {
    session: sessionOf(game),
    // Fixed from here on, so that a game on the board never hides a mark.
    last: lastPosition(table, game.setup.piles),
    columns: table.columns,
    ...UNTOUCHED,
  };
}

/** The link to hand out, which holds no moves. */
export function sheetLink({ session, last, columns }: WorksheetState): Written {
  return { ...writeSetup(session.game.setup), answers: "hidden", to: last, columns };
}

export function worksheetLink(state: WorksheetState): Written {
  return { ...sheetLink(state), moves: writeMoves(state.session.game) };
}

export function rulesOf({ session }: WorksheetState): GameRules {
  return session.game.setup.rules;
}

export function sheetOf(state: WorksheetState): Sheet {
  return { rules: rulesOf(state), last: state.last };
}

function within(marks: Marks, last: number): Marks {
  return Object.fromEntries(Object.entries(marks).filter(([n]) => Number(n) <= last));
}

export function marksOf(state: WorksheetState, records: Records): Marks {
  return within(records.get(MARKS, sheetKey(sheetOf(state))) ?? {}, state.last);
}

export function logOf(state: WorksheetState, records: Records): Log {
  return records.get(LOGS, sheetKey(sheetOf(state))) ?? {};
}

export function resultOf(state: WorksheetState, records: Records): Result {
  const [now, log] = [marksOf(state, records), logOf(state, records)];
  const { name = "", id = 0, handIns = 0, key = "unopened", restarted = false } = log;
  const first = within(firstTry(now, log), state.last);
  return { ...sheetOf(state), name: tidyName(name), id, handIns, first, now, key, restarted };
}

export function untouched(state: WorksheetState): WorksheetState {
  return { ...state, ...UNTOUCHED, session: sessionOf(newGame(state.session.game.setup)) };
}

export function reduceWorksheet(
  state: WorksheetState,
  action: WorksheetAction,
  records: Records,
): WorksheetState {
  const key = sheetKey(sheetOf(state));
  const [marks, log] = [marksOf(state, records), logOf(state, records)];
  const saveMarks = (changed: Marks) => records.set(MARKS, key, changed);
  const saveLog = (changed: Log) => records.set(LOGS, key, changed);
  const openKey = () => saveLog(logAfterKey(marks, log));

  switch (action.type) {
    case "choose":
      return { ...state, chosen: action.n };
    case "mark": {
      const changed = withMark(marks, action.n, action.mark);
      if (changed !== marks && (log.cleared || isChecked(marks[action.n]))) {
        saveLog({ ...log, first: firstTry(marks, log), cleared: undefined });
      }
      saveMarks(changed);
      return { ...state, chosen: action.n };
    }
    case "check":
      saveMarks(checked(marks));
      return state;
    case "name":
      saveLog({ ...log, name: action.name || undefined });
      return state;
    case "handIn":
      saveMarks(checked(marks));
      saveLog({ ...log, id: log.id ?? action.id, handIns: (log.handIns ?? 0) + 1 });
      return state;
    case "clear":
      saveLog(logAfterClear(marks, log));
      saveMarks({});
      return untouched(state);
    case "unclear":
      if (log.cleared && isBlank(marks)) {
        const { cleared } = log;
        saveMarks(cleared.marks);
        saveLog(log.key === "opened" ? logAfterKey(cleared.marks, cleared.log) : cleared.log);
      }
      return state;
    case "reveal":
      if (action.on) openKey();
      return { ...state, revealed: action.on };
    case "printKey":
      openKey();
      return state;
    case "nextPupil":
      records.erase(MARKS);
      records.erase(LOGS);
      handOver(records);
      return state;
    case "set": {
      const { setup, last, columns } = action;
      const next = { ...state, session: sessionOf(newGame(setup)), last, columns };
      return sheetKey(sheetOf(next)) === key ? next : { ...next, ...UNTOUCHED };
    }
    default:
      return { ...state, session: reduceSession(state.session, action) };
  }
}

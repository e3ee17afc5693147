// What the Worksheet screen remembers.
import type { Records } from "../browser/records.ts";
import { FieldReader, type Written } from "../game/fields.ts";
import { newGame } from "../game/game.ts";
import { readGame, writeMoves, writeSetup } from "../game/link.ts";
import { firstWithMove, type GameRules, readRules, rulesKey } from "../game/rules.ts";
import { reduceSession, type Session, type SessionAction, sessionOf } from "../game/session.ts";
import { DEFAULT_SETUP, hasMove, type Setup } from "../game/setup.ts";
import { LONGEST_TABLE, lastPosition, readTable } from "../game/table-settings.ts";
import type { Screen, ScreenProps } from "../screen.ts";
import { type Attempts, afterClear, afterKey, afterMark, judged } from "./attempt.ts";
import { addResults } from "./class-list.ts";
import { handOver, unlistedResults } from "./hand-over.ts";
import type { Mark } from "./marks.ts";
import { readResult } from "./result-code.ts";
import { ATTEMPTS, attemptsOn, codeOf, savedSheets } from "./saved.ts";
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
  | { type: "check" | "clear" | "unclear" | "printKey" }
  | { type: "nextPupil"; keepsResults: boolean }
  | { type: "name"; name: string }
  /** `id` is drawn by lot, and used unless this pupil has handed the sheet in before. */
  | { type: "handIn"; id: number; isAnotherPupil?: boolean }
  | { type: "reveal"; on: boolean }
  | { type: "set"; setup: Setup; last: number; columns: number | null };

export type WorksheetProps = ScreenProps<WorksheetState, WorksheetAction>;

export const USUAL_LAST = 30;
const UNTOUCHED = { chosen: 1, revealed: false };

function initialWorksheet(): WorksheetState {
  const session = sessionOf(newGame({ ...DEFAULT_SETUP, piles: [12] }));
  return { ...UNTOUCHED, session, last: USUAL_LAST, columns: null };
}

function openWorksheet(reader: FieldReader): WorksheetState {
  // The rules are the worksheet, so the board's start must give way to them.
  const rules = readRules(new FieldReader(reader.fields));
  const least = firstWithMove(rules);
  const keepsUsual = hasMove(DEFAULT_SETUP.piles, rules) || least > LONGEST_TABLE;
  const game = readGame(reader, keepsUsual ? undefined : [least]);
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

export function sheetOf({ session, last }: WorksheetState): Sheet {
  return { rules: session.game.setup.rules, last };
}

function sheetsUnder(rules: GameRules, records: Records) {
  return savedSheets(records).filter(({ sheet }) => rulesKey(sheet.rules) === rulesKey(rules));
}

function handIn(sheet: Sheet, records: Records, newId: number, isAnotherPupil = false): Attempts {
  const attempts = attemptsOn(sheet, records);
  const last = readResult(attempts.handedIn ?? "");
  const own = isAnotherPupil ? null : last;
  const current = { ...judged(attempts.current), id: own?.id ?? newId };
  if (last && !own) {
    addResults([last], records);
    // With no Clear in between, the marks began as the last pupil's.
    if (attempts.current.id) Object.assign(current, { first: current.marks, start: "inherited" });
  }
  const isKeyOpened = sheetsUnder(sheet.rules, records).some((other) => other.attempts.keyOpened);
  if (isKeyOpened && current.key === "unopened") current.key = "blank";
  const handedIn = codeOf(sheet, current, (own?.handIns ?? 0) + 1);
  return { ...attempts, current, previous: undefined, handedIn };
}

export function untouched(state: WorksheetState): WorksheetState {
  return { ...state, ...UNTOUCHED, session: sessionOf(newGame(state.session.game.setup)) };
}

function reduceWorksheet(state: WorksheetState, action: WorksheetAction, records: Records) {
  const sheet = sheetOf(state);
  const attempts = attemptsOn(sheet, records);
  const { current, previous } = attempts;
  function save(changed: Attempts, on = sheet): WorksheetState {
    records.set(ATTEMPTS, sheetKey(on), changed);
    return state;
  }
  function openKey(): WorksheetState {
    const others = sheetsUnder(sheet.rules, records);
    for (const other of others) save(afterKey(other.attempts), other.sheet);
    return save({ ...afterKey(attempts), keyOpened: true });
  }

  switch (action.type) {
    case "choose":
      return { ...state, chosen: action.n };
    case "mark":
      save(afterMark(attempts, action.n, action.mark));
      // A key that was opened on a blank sheet costs nothing, so it goes when the marking begins.
      return { ...state, chosen: action.n, revealed: state.revealed && current.key === "opened" };
    case "check":
      return save({ ...attempts, current: judged(current) });
    case "name":
      return save({ ...attempts, current: { ...current, name: action.name } });
    case "handIn":
      return save(handIn(sheet, records, action.id, action.isAnotherPupil));
    case "clear":
      return untouched(save(afterClear(attempts)));
    case "unclear":
      return save({ ...attempts, current: previous ?? current, previous: undefined });
    case "reveal":
      return { ...(action.on ? openKey() : state), revealed: action.on };
    case "printKey":
      return openKey();
    case "nextPupil":
      if (action.keepsResults) addResults(unlistedResults(records), records);
      handOver(records);
      return state;
    case "set": {
      const { setup, last, columns } = action;
      const next = { ...state, session: sessionOf(newGame(setup)), last, columns };
      return sheetKey(sheetOf(next)) === sheetKey(sheet) ? next : { ...next, ...UNTOUCHED };
    }
    default:
      return { ...state, session: reduceSession(state.session, action) };
  }
}

export const worksheetScreen: Screen<WorksheetState, WorksheetAction> = {
  initial: initialWorksheet,
  open: openWorksheet,
  reduce: reduceWorksheet,
  link: (state) => ({ ...sheetLink(state), moves: writeMoves(state.session.game) }),
  entry: (state) => sheetKey(sheetOf(state)),
  forNextPupil: untouched,
  title: () => "Worksheet",
};

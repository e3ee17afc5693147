// What the Worksheet screen remembers. The sheets are on the device, but each tab opens its own.
import type { Records } from "../browser/records.ts";
import { FieldReader, type LinkValues } from "../game/fields.ts";
import { createGame } from "../game/game.ts";
import { readGame, writeMoves, writeSetup } from "../game/link.ts";
import { findFirstWithMove, readRules } from "../game/rules.ts";
import { reduceSession, type Session, type SessionAction, startSession } from "../game/session.ts";
import { DEFAULT_SETUP, hasMove, type Setup } from "../game/setup.ts";
import { getLastPosition, LONGEST_TABLE, readTable } from "../game/table-settings.ts";
import type { Screen, ScreenProps } from "../screen.ts";
import { say } from "../words/say.ts";
import { addResults, getClassList, handInSheet } from "./class-list.ts";
import { type Mark, setMark } from "./marks.ts";
import { isName, numberNamesake } from "./names.ts";
import { readResult } from "./result-code.ts";
import { findSheet, listSheets, saveSheet } from "./saved-sheets.ts";
import { checkSheet, makeBlankSheet, type Sheet } from "./sheet.ts";
import { getWorksheetKey, readClassName, type Worksheet, writeClassName } from "./worksheet.ts";

export interface WorksheetState {
  /** The game on the board beside the grid, which also holds the rules. */
  session: Session;
  last: number;
  columns: number | null;
  className: string;
  /** The class that the link named. Typing another adds no steps to the browser's history. */
  linkedClass: string;
  /** The number that Mark W and Mark L apply to. */
  chosen: number;
  /** The id of the sheet that someone in this tab chose by name. Null shows the cover. */
  openId: number | null;
  /** The id of the sheet that was just handed in. Its result is shown over the cover. */
  handedInId: number | null;
  /** The cover shows the key. */
  revealed: boolean;
}

type CoverAction =
  | { type: "startSheet"; name: string }
  /** `name` is for a sheet that has none. */
  | { type: "goOn"; id: number; name?: string }
  | { type: "reveal"; on: boolean }
  | { type: "setClass"; className: string }
  | { type: "set"; setup: Setup; last: number; columns: number | null };

type SheetAction =
  | { type: "mark"; n: number; mark: Mark | null }
  | { type: "rename"; name: string }
  | { type: "check" | "clear" | "handIn" };

export type WorksheetAction =
  SessionAction | CoverAction | SheetAction | { type: "choose"; n: number } | { type: "showCover" };

export type WorksheetProps = ScreenProps<WorksheetState, WorksheetAction>;
/** `sheet` is the one that is open. */
export type SheetProps = WorksheetProps & { sheet: Sheet };

export const USUAL_LAST = 30;
const COVER = { chosen: 1, openId: null, handedInId: null, revealed: false };

function startWorksheet(): WorksheetState {
  const session = startSession(createGame({ ...DEFAULT_SETUP, piles: [12] }));
  return { ...COVER, session, last: USUAL_LAST, columns: null, className: "", linkedClass: "" };
}

function openWorksheet(reader: FieldReader): WorksheetState {
  // If the usual start has no move under the link's rules, change the start and not the rules.
  const rules = readRules(new FieldReader(reader.fields));
  const least = findFirstWithMove(rules);
  const keepsUsual = hasMove(DEFAULT_SETUP.piles, rules) || least > LONGEST_TABLE;
  const game = readGame(reader, keepsUsual ? undefined : [least]);
  const table = readTable(reader);
  const className = readClassName(reader);
  return {
    ...COVER,
    session: startSession(game),
    // Worked out once, so that starting another game on the board does not change the range.
    last: getLastPosition(table, game.setup.piles),
    columns: table.columns,
    className,
    linkedClass: className,
  };
}

/** The link to hand out, which holds no moves. */
export function writePupilsLink({ session, last, columns, className }: WorksheetState): LinkValues {
  const setup = writeSetup(session.game.setup);
  return { ...setup, answers: "hidden", to: last, columns, class: writeClassName(className) };
}

export function getWorksheet({ session, last, className }: WorksheetState): Worksheet {
  return { rules: session.game.setup.rules, last, className };
}

/** Undefined on the cover, which also shows if another tab has erased the sheet. */
export function findOpenSheet(state: WorksheetState, records: Records): Sheet | undefined {
  return findSheet(getWorksheet(state), state.openId, records);
}

/** Also takes the last pupil's moves off the board. */
function showCover(state: WorksheetState): WorksheetState {
  return { ...state, ...COVER, session: startSession(createGame(state.session.game.setup)) };
}

function saveUnderName(worksheet: Worksheet, sheet: Sheet, typed: string, records: Records) {
  const others = listSheets(worksheet, records).filter(({ id }) => id !== sheet.id);
  const taken = others.map(({ name }) => name);
  const name = numberNamesake(typed, taken);
  // Rename the result in the class list too. Raise `handIns`, so that it replaces the old one.
  const result = readResult(getClassList(worksheet, records)[sheet.id] ?? "");
  const change = { name, handIns: result ? result.handIns + 1 : sheet.handIns };
  if (result) addResults([{ ...result, ...change }], records);
  saveSheet(worksheet, { ...sheet, ...change }, records);
}

function reduceCover(state: WorksheetState, action: CoverAction, records: Records) {
  const worksheet = getWorksheet(state);
  function open(sheet: Sheet | undefined, name?: string): WorksheetState {
    if (!sheet || !isName(name ?? sheet.name)) return state;
    if (name) saveUnderName(worksheet, sheet, name, records);
    return { ...state, ...COVER, openId: sheet.id };
  }
  switch (action.type) {
    case "startSheet":
      return open(makeBlankSheet(""), action.name);
    case "goOn":
      return open(findSheet(worksheet, action.id, records), action.name);
    case "reveal":
      return { ...state, revealed: action.on };
    case "setClass":
      return { ...state, className: action.className };
    case "set": {
      const { setup, last, columns } = action;
      return { ...state, ...COVER, session: startSession(createGame(setup)), last, columns };
    }
  }
}

function reduceSheet(state: WorksheetState, sheet: Sheet, action: SheetAction, records: Records) {
  const worksheet = getWorksheet(state);
  const save = (changed: Sheet) => saveSheet(worksheet, changed, records);
  switch (action.type) {
    case "mark":
      save({ ...sheet, marks: setMark(sheet.marks, action.n, action.mark) });
      return { ...state, chosen: action.n };
    case "check":
      save(checkSheet(sheet));
      return state;
    case "clear":
      save({ ...sheet, marks: {} });
      return state;
    case "rename":
      saveUnderName(worksheet, sheet, action.name, records);
      return state;
    case "handIn":
      handInSheet(worksheet, sheet, records);
      return { ...showCover(state), handedInId: sheet.id };
  }
}

function reduceWorksheet(
  state: WorksheetState,
  action: WorksheetAction,
  records: Records,
): WorksheetState {
  const sheet = findOpenSheet(state, records);
  switch (action.type) {
    case "startSheet":
    case "goOn":
    case "reveal":
    case "setClass":
    case "set":
      return sheet ? state : reduceCover(state, action, records);
    case "mark":
    case "check":
    case "clear":
    case "rename":
    case "handIn":
      return sheet ? reduceSheet(state, sheet, action, records) : state;
    case "choose":
      return { ...state, chosen: action.n };
    case "showCover":
      return showCover(state);
    default:
      return { ...state, session: reduceSession(state.session, action) };
  }
}

export const worksheetScreen: Screen<WorksheetState, WorksheetAction> = {
  start: startWorksheet,
  open: openWorksheet,
  resume: (state) => ({ ...state, ...COVER }),
  reduce: reduceWorksheet,
  writeLink: (state) => ({ ...writePupilsLink(state), moves: writeMoves(state.session.game) }),
  nameEntry: (state) => getWorksheetKey({ ...getWorksheet(state), className: state.linkedClass }),
  getTitle: () => say("app-worksheet"),
};

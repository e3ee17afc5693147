// What the Play screen remembers.
import type { Delivery } from "../browser/copy-button.tsx";
import type { Records } from "../browser/records.ts";
import { FieldReader, type LinkValues } from "../game/fields.ts";
import type { Game } from "../game/game.ts";
import { readGame, writeMoves, writeSetup } from "../game/link.ts";
import {
  openSession,
  reduceSession,
  type Session,
  type SessionAction,
  startSession,
} from "../game/session.ts";
import { changeSides } from "../game/setup.ts";
import {
  getLastPosition,
  readTable,
  type TableSettings,
  writeTable,
} from "../game/table-settings.ts";
import type { Screen } from "../screen.ts";
import { say } from "../words/say.ts";
import { hasMoveToSend, readSide, recallGame, receiveGame, rememberGame } from "./message-games.ts";

/** How many earlier games Back restores in full. It rebuilds an older game from its link. */
const MOST_GAMES_KEPT = 20;
const NOTHING_CHOSEN = { chosen: null, lengthenedTo: null };

interface Settings {
  table: TableSettings;
  coach: boolean;
  /** The table, Hint, Coach and the verdicts after a game are put away. */
  winsHidden: boolean;
}

export interface PlayState {
  session: Session;
  settings: Settings;
  /** The cell that the table explains. */
  chosen: number | null;
  /** The number to which Go to has lengthened the table. It lasts until the next game. */
  lengthenedTo: number | null;
  /** How each move of a game by message was sent, by its `getTurnKey`. */
  sent: Record<string, Delivery>;
  /** Games that were on the board earlier, for Back and Forward. */
  left: readonly { id: string; game: Game; settings: Settings }[];
}

export type PlayAction =
  | SessionAction
  | { type: "table"; changes: Partial<TableSettings> }
  | { type: "coach" | "hideWins"; on: boolean }
  | { type: "choose"; n: number }
  | { type: "sent"; how: Delivery }
  /** Does only what every action does first: see `catchUp`. */
  | { type: "catchUp" };

function readSettings(reader: FieldReader): Settings {
  // Any value of `table` but "shown" hides who wins, because it may be a damaged "hidden".
  const winsHidden =
    reader.fields.has("table") && reader.readWord("table", ["hidden", "shown"]) !== "shown";
  return { table: readTable(reader), coach: reader.readFlag("coach"), winsHidden };
}

function startPlay(): PlayState {
  const reader = new FieldReader(new Map());
  const session = startSession(readGame(reader));
  return { session, settings: readSettings(reader), ...NOTHING_CHOSEN, sent: {}, left: [] };
}

function openPlay(reader: FieldReader, before: PlayState, records: Records): PlayState {
  const linked = readGame(reader);
  const game = receiveGame({ ...linked, setup: readSide(reader, linked.setup) }, records);
  const session = openSession(game, before.session);
  const opened = { ...before, session, settings: readSettings(reader), ...NOTHING_CHOSEN };
  return catchUp(keepLastGame(before, opened), records);
}

/** Returns `next`. If it shows another game than `before`, the earlier game is added to `left`. */
function keepLastGame(before: PlayState, next: PlayState): PlayState {
  const { id, game } = before.session;
  if (id === next.session.id) return next;
  const others = before.left.filter((kept) => kept.id !== next.session.id);
  const left = [...others, { id, game, settings: before.settings }];
  return { ...next, left: left.slice(-MOST_GAMES_KEPT) };
}

function revisitPlay(state: PlayState, entry: string): PlayState | undefined {
  const kept = state.left.find(({ id }) => id === entry);
  if (!kept) return undefined;
  const winsHidden = kept.settings.winsHidden || state.settings.winsHidden;
  return keepLastGame(state, {
    ...state,
    session: startSession(kept.game, kept.id),
    settings: { ...kept.settings, winsHidden },
    ...NOTHING_CHOSEN,
  });
}

/** The table's one range, for the grid, the losers, the download, the print and the link. */
export function getTableSettings({ settings: { table }, lengthenedTo }: PlayState): TableSettings {
  return lengthenedTo ? { ...table, to: lengthenedTo } : table;
}

function writePlayLink(state: PlayState): LinkValues {
  const {
    session: { game },
    settings,
  } = state;
  return {
    ...writeSetup(game.setup),
    ...writeTable(getTableSettings(state)),
    table: settings.winsHidden && "hidden",
    coach: settings.coach && 1,
    moves: writeMoves(game),
  };
}

/** In a game by message, a link that is given away opens the friend's side, with Coach off. */
export function writeLinkToShare(state: PlayState): LinkValues {
  const { setup } = state.session.game;
  return {
    ...writePlayLink(state),
    ...(setup.you && { you: changeSides(setup).you, coach: false }),
  };
}

function getTurnKey({ session: { game, id } }: PlayState): string {
  return `${game.setup.gameId ?? id} ${game.cursor}`;
}

/** Undefined until the last move is sent. After that, the move cannot be taken back. */
export function getDelivery(state: PlayState): Delivery | undefined {
  return state.sent[getTurnKey(state)];
}

function markSent(state: PlayState, how: Delivery): PlayState {
  return { ...state, sent: { ...state.sent, [getTurnKey(state)]: how } };
}

/**
 * Shows a game by message as the device remembers it, because it may have gone on in another tab,
 * or since Back's copy was made. Returns `state` itself if that is up to date.
 */
export function catchUp(state: PlayState, records: Records): PlayState {
  const { session } = state;
  const { game = session.game, sent } = recallGame(session.game, records) ?? {};
  const shown =
    game === session.game ? state : { ...state, session: startSession(game, session.id) };
  return sent && sent !== getDelivery(shown) ? markSent(shown, sent) : shown;
}

function reducePlay(shown: PlayState, action: PlayAction, records: Records): PlayState {
  const before = catchUp(shown, records);
  const acted = applyAction(before, action);
  if (acted.session === before.session && acted.sent === before.sent) return acted;
  // Rematch, Undo and Redo can lead to another game, which the device may know better.
  const isSameGame = acted.session.game.setup === before.session.game.setup;
  const after = isSameGame ? acted : catchUp(acted, records);
  rememberGame(after.session.game, getDelivery(after), records);
  return after;
}

function applyAction(state: PlayState, action: PlayAction): PlayState {
  const { settings } = state;
  const set = (changes: Partial<Settings>) => ({ ...state, settings: { ...settings, ...changes } });
  switch (action.type) {
    case "table": {
      const lengthenedTo = "to" in action.changes ? null : state.lengthenedTo;
      return { ...set({ table: { ...settings.table, ...action.changes } }), lengthenedTo };
    }
    case "coach":
      return set({ coach: action.on });
    case "hideWins":
      return set({ winsHidden: action.on });
    case "choose": {
      const last = getLastPosition(getTableSettings(state), state.session.game.setup.piles);
      const lengthenedTo = action.n > last ? action.n : state.lengthenedTo;
      return { ...state, chosen: action.n, lengthenedTo };
    }
    case "sent":
      return hasMoveToSend(state.session.game) ? markSent(state, action.how) : state;
    case "catchUp":
      return state;
    default: {
      if (action.type === "undo" && getDelivery(state)) return state;
      const session = reduceSession(state.session, action);
      const isSameGame = session.game.setup === state.session.game.setup;
      return keepLastGame(state, { ...state, session, ...(!isSameGame && NOTHING_CHOSEN) });
    }
  }
}

export const playScreen: Screen<PlayState, PlayAction> = {
  start: startPlay,
  open: openPlay,
  reduce: reducePlay,
  writeLink: writePlayLink,
  writeLinkToShare,
  // In a game by message that link holds the move, so the move can no longer be taken back.
  linkCopied: { type: "sent", how: "copied" },
  getTitle: () => say("play-title"),
  nameEntry: ({ session }) => session.id,
  revisit: revisitPlay,
};

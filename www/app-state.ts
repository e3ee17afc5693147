// All that the page remembers, and the one function that changes it.
import type { Place } from "./browser/address.ts";
import type { Plain } from "./browser/merge.ts";
import { FieldReader, type Fields, writeFields } from "./game/fields.ts";
import {
  type Actions,
  SCREEN_NAMES,
  SCREENS,
  type ScreenName,
  type States,
  screenFor,
} from "./screens.ts";

export interface AppState {
  shown: ScreenName;
  screens: States;
  /** What could not be read of the link that was opened last. */
  linkProblems: readonly string[];
}

export type AppAction =
  | { [Name in ScreenName]: { type: "act"; screen: Name; action: Actions[Name] } }[ScreenName]
  | { type: "show"; screen: ScreenName }
  | { type: "arrive"; fields: Fields; place: Place | null }
  | { type: "load"; saved: Plain }
  | { type: "dismiss" };

/** The state of a page that has just been opened or, if it knows its `place`, reloaded. */
export function firstState(saved: Plain, fields: Fields, place: Place | null): AppState {
  const initial = SCREEN_NAMES.map((name) => [name, SCREENS[name].initial()]);
  let state = loaded(
    { shown: "play", screens: Object.fromEntries(initial), linkProblems: [] },
    saved,
  );
  if (!place) return arrived(state, fields, null);
  for (const name of SCREEN_NAMES) state = opened(state, name, bookmarkReader(place, name));
  return { ...state, shown: screenFor(new FieldReader(fields)) };
}

export function reduceApp(state: AppState, action: AppAction): AppState {
  switch (action.type) {
    case "act": {
      // Whoever goes on has read them. The computer's reply is no sign of that.
      const linkProblems = action.action.type === "reply" ? state.linkProblems : [];
      return { ...acted(state, action.screen, action.action), linkProblems };
    }
    case "show":
      return { ...state, shown: action.screen, linkProblems: [] };
    case "arrive":
      return arrived(state, action.fields, action.place);
    case "load":
      return loaded(state, action.saved);
    case "dismiss":
      return { ...state, linkProblems: [] };
  }
}

function acted<Name extends ScreenName>(state: AppState, name: Name, action: Actions[Name]) {
  const next = SCREENS[name].reduce(state.screens[name], action);
  return { ...state, screens: { ...state.screens, [name]: next } };
}

function opened<Name extends ScreenName>(state: AppState, name: Name, reader: FieldReader) {
  const next = SCREENS[name].open(reader, state.screens[name]);
  return {
    shown: name,
    screens: { ...state.screens, [name]: next },
    linkProblems: reader.problems,
  };
}

function arrived(state: AppState, fields: Fields, place: Place | null): AppState {
  // Such as `#section-2`. The state is new all the same, so that the address is written again.
  if (fields.size === 0) return { ...state };
  const reader = new FieldReader(fields);
  const name = screenFor(reader);
  if (!place) return opened(state, name, reader);
  // Back returns to a game as it stands now, not as it stood when the visitor left it.
  if (place.entry === entryOf(state, name)) return { ...state, shown: name, linkProblems: [] };
  return opened(state, name, bookmarkReader(place, name));
}

function bookmarkReader({ bookmarks }: Place, name: ScreenName): FieldReader {
  return new FieldReader(new Map(new URLSearchParams(bookmarks[name])));
}

function loaded(state: AppState, saved: Plain): AppState {
  const screens = SCREEN_NAMES.map((name) => {
    const screen = state.screens[name];
    return [name, saved[name] ? { ...screen, saved: saved[name] } : screen];
  });
  return { ...state, screens: Object.fromEntries(screens) };
}

export function savedOf({ screens }: AppState): Plain {
  return Object.fromEntries(
    Object.entries(screens).flatMap(([name, screen]) =>
      "saved" in screen ? [[name, screen.saved]] : [],
    ),
  );
}

export function isSound(saved: Plain): boolean {
  return SCREEN_NAMES.every((name) => !(name in saved) || SCREENS[name].isSaved?.(saved[name]));
}

export function hashOf<Name extends ScreenName>({ screens }: AppState, name: Name): string {
  return `#${writeFields(SCREENS[name].link(screens[name]))}`;
}

export function titleOf<Name extends ScreenName>({ screens }: AppState, name: Name): string {
  return `${SCREENS[name].title(screens[name])} · Divisor Game`;
}

function entryOf<Name extends ScreenName>({ screens }: AppState, name: Name): string {
  return `${name} ${SCREENS[name].entry(screens[name])}`;
}

function bookmarkOf<Name extends ScreenName>({ screens }: AppState, name: Name): string {
  const { link, bookmark } = SCREENS[name];
  return writeFields({ ...link(screens[name]), ...bookmark?.(screens[name]) });
}

export function placeOf(state: AppState): Place {
  return {
    hash: hashOf(state, state.shown),
    entry: entryOf(state, state.shown),
    bookmarks: Object.fromEntries(SCREEN_NAMES.map((name) => [name, bookmarkOf(state, name)])),
  };
}

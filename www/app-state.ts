// All that a tab knows, and the one function that changes it. Nothing here reads or writes storage.
import { pupilNumber } from "./browser/pupil.ts";
import { Records, type Saved } from "./browser/records.ts";
import { type Arrival, type Entry, isSameEntry } from "./browser/tab.ts";
import { FieldReader, type Fields, writeFields } from "./game/fields.ts";
import {
  type Actions,
  SCREEN_NAMES,
  SCREENS,
  type ScreenName,
  type States,
  screenFor,
} from "./screens.ts";

/** What a reload restores. */
export interface TabState {
  shown: ScreenName;
  /** A screen has a state from when it is first shown. After that no other tab can move it. */
  screens: Partial<States>;
  /** What could not be read of the link that was opened last. */
  linkProblems: readonly string[];
  /** The device's `pupilNumber` when this state was made. */
  pupil: number;
}

export interface AppState extends TabState {
  /** The device's records, with any that this tab could not write. */
  saved: Saved;
}

export type AppAction =
  | { [Name in ScreenName]: { type: "act"; screen: Name; action: Actions[Name] } }[ScreenName]
  | { type: "show"; screen: ScreenName }
  | ({ type: "arrive" } & Arrival)
  | { type: "dismiss" };

/** The state of a page that has just loaded: from the tab's snapshot, or from the link. */
export function loadedState(
  arrival: Arrival,
  snapshot: { entry: Entry | null; state: TabState } | null,
  saved: Saved,
): AppState {
  const { fields, entry } = arrival;
  if (!entry || !snapshot) {
    const pupil = entry?.pupil ?? pupilNumber(new Records(saved));
    const blank: AppState = { shown: "play", screens: {}, linkProblems: [], pupil, saved };
    return forThisPupil(followed(blank, fields));
  }
  const state = forThisPupil({ ...snapshot.state, saved });
  return isSameEntry(snapshot.entry, entry) ? state : arrived(state, arrival);
}

export function reduceApp(state: AppState, action: AppAction): AppState {
  switch (action.type) {
    case "act": {
      // The notice goes at the visitor's next action, which the computer's reply is not.
      const linkProblems = action.action.type === "reply" ? state.linkProblems : [];
      return forThisPupil({ ...acted(state, action.screen, action.action), linkProblems });
    }
    case "show":
      return showing(state, action.screen, stateOf(state, action.screen));
    case "arrive":
      return arrived(state, action);
    case "dismiss":
      return { ...state, linkProblems: [] };
  }
}

/** `state` with the records that another tab has changed. */
export function withNews(state: AppState, changes: Saved): AppState {
  return forThisPupil({ ...state, saved: { ...state.saved, ...changes } });
}

export function stateOf<Name extends ScreenName>(state: AppState, name: Name) {
  const screens: Partial<States> = state.screens;
  return (screens[name] ?? SCREENS[name].initial(new Records(state.saved))) as States[Name];
}

export function entryOf<Name extends ScreenName>(app: AppState, screen: Name): Entry {
  const { entry, link } = SCREENS[screen];
  const state = stateOf(app, screen);
  return { screen, name: entry(state), pupil: app.pupil, hash: `#${writeFields(link(state))}` };
}

/** `app` with a screen's state, and the records, as `change` leaves them. */
function changed<Name extends ScreenName>(
  app: AppState,
  name: Name,
  change: (state: States[Name], records: Records) => States[Name],
): AppState {
  const records = new Records(app.saved);
  const screens = { ...app.screens, [name]: change(stateOf(app, name), records) };
  return { ...app, screens, saved: records.saved };
}

function showing<Name extends ScreenName>(app: AppState, name: Name, state: States[Name]) {
  return { ...changed(app, name, () => state), shown: name, linkProblems: [] };
}

function acted<Name extends ScreenName>(app: AppState, name: Name, action: Actions[Name]) {
  return changed(app, name, (state, records) => SCREENS[name].reduce(state, action, records));
}

function arrived(state: AppState, { fields, entry }: Arrival): AppState {
  // An address such as `#section-2`, or an earlier pupil's entry. It is written over.
  if (fields.size === 0 || (entry && entry.pupil !== state.pupil)) return state;
  if (!entry) return followed(state, fields);
  return revisited(state, entry.screen as ScreenName, entry) ?? opened(state, fields);
}

/** Back returns to a game as it stands now, not as it stood when the visitor left it. */
function revisited<Name extends ScreenName>(app: AppState, name: Name, to: Entry) {
  const state = stateOf(app, name);
  const { entry, revisit } = SCREENS[name];
  const found = entry(state) === to.name ? state : revisit?.(state, to.name);
  return found && showing(app, name, found);
}

function opened(app: AppState, fields: Fields): AppState {
  const reader = new FieldReader(fields);
  const open = <Name extends ScreenName>(name: Name) =>
    changed(app, name, (state, records) => SCREENS[name].open(reader, state, records));
  const shown = screenFor(reader);
  return { ...open(shown), shown, linkProblems: reader.problems };
}

/** A worksheet's link also hides who wins on Play, whose table would be its key. */
function followed(app: AppState, fields: Fields): AppState {
  const state = opened(app, fields);
  return state.shown === "worksheet" ? withWinsHidden(state) : state;
}

function withWinsHidden(state: AppState): AppState {
  return acted(state, "play", { type: "hideWins", on: true });
}

/** `app`, with nothing left of an earlier pupil if the device has been handed on since. */
function forThisPupil(app: AppState): AppState {
  const pupil = pupilNumber(new Records(app.saved));
  if (pupil === app.pupil) return app;
  const forget = <Name extends ScreenName>(state: AppState, name: Name) => {
    const { forNextPupil } = SCREENS[name];
    return state.screens[name] && forNextPupil ? changed(state, name, forNextPupil) : state;
  };
  return withWinsHidden(SCREEN_NAMES.reduce(forget, { ...app, pupil }));
}

// All that a tab knows, and the one function that changes it. Nothing here reads or writes storage.
import { CHOSEN_LANGUAGE } from "./browser/chosen-language.ts";
import { findLanguage } from "./browser/languages.ts";
import { Records, type Saved } from "./browser/records.ts";
import { type Arrival, type Entry, isSameEntry } from "./browser/tab.ts";
import { FieldReader, type Fields, writeFields } from "./game/fields.ts";
import { hasLink } from "./game/link-fields.ts";
import { type Actions, chooseScreen, SCREENS, type ScreenName, type States } from "./screens.ts";

/** What a reload restores. */
export interface TabState {
  shown: ScreenName;
  /** Each screen that this tab has shown, as it was left. */
  screens: Partial<States>;
  /** What could not be read of the link that was opened last. */
  linkProblems: readonly string[];
  /** The language that a link or the menu last asked for in this tab. The address keeps it. */
  lang: string | null;
}

export interface AppState extends TabState {
  /** The device's records, with any that this tab could not write. */
  saved: Saved;
}

export type AppAction =
  | { [Name in ScreenName]: { type: "act"; screen: Name; action: Actions[Name] } }[ScreenName]
  | { type: "show"; screen: ScreenName }
  | ({ type: "arrive" } & Arrival)
  | { type: "chooseLanguage"; tag: string }
  | { type: "dismiss" };

/** The state of a page that has just loaded: from the tab's snapshot, or from the link. */
export function loadState(
  arrival: Arrival,
  snapshot: { entry: Entry | null; state: TabState } | null,
  saved: Saved,
): AppState {
  const { fields, entry } = arrival;
  const lang = readLanguage(fields);
  if (!entry || !snapshot) {
    return followLink({ shown: "play", screens: {}, linkProblems: [], lang, saved }, fields);
  }
  const state = { ...snapshot.state, lang, saved };
  return isSameEntry(snapshot.entry, entry) ? state : goToAddress(state, arrival);
}

export function reduceApp(state: AppState, action: AppAction): AppState {
  switch (action.type) {
    case "act": {
      const next = actOnScreen(state, action.screen, action.action);
      return action.action.type === "mark" ? hideWins(next) : next;
    }
    case "show":
      return showScreen(state, action.screen, getScreenState(state, action.screen));
    case "arrive":
      // Back and Forward keep the language that is on show.
      return {
        ...goToAddress(state, action),
        lang: (!action.entry && readLanguage(action.fields)) || state.lang,
      };
    case "chooseLanguage": {
      const records = new Records(state.saved);
      records.set(CHOSEN_LANGUAGE, "", { tag: action.tag });
      return { ...state, lang: action.tag, linkProblems: [], saved: records.saved };
    }
    case "dismiss":
      return { ...state, linkProblems: [] };
  }
}

export function getScreenState<Name extends ScreenName>(state: AppState, name: Name) {
  const screens: Partial<States> = state.screens;
  return (screens[name] ?? SCREENS[name].start(new Records(state.saved))) as States[Name];
}

export function makeEntry<Name extends ScreenName>(app: AppState, screen: Name): Entry {
  const { nameEntry, writeLink } = SCREENS[screen];
  const state = getScreenState(app, screen);
  return {
    screen,
    name: nameEntry(state),
    hash: `#${writeFields({ ...writeLink(state), lang: app.lang })}`,
  };
}

/** `change` gives a screen's new state, and may edit the records. */
function updateScreen<Name extends ScreenName>(
  app: AppState,
  name: Name,
  change: (state: States[Name], records: Records) => States[Name],
): AppState {
  const records = new Records(app.saved);
  const screens = { ...app.screens, [name]: change(getScreenState(app, name), records) };
  return { ...app, screens, saved: records.saved };
}

function showScreen<Name extends ScreenName>(app: AppState, name: Name, state: States[Name]) {
  const resumed = SCREENS[name].resume?.(state) ?? state;
  return { ...updateScreen(app, name, () => resumed), shown: name, linkProblems: [] };
}

function actOnScreen<Name extends ScreenName>(app: AppState, name: Name, action: Actions[Name]) {
  return updateScreen(app, name, (state, records) => SCREENS[name].reduce(state, action, records));
}

/** A language that the site does not have counts as none. */
function readLanguage(fields: Fields): string | null {
  return findLanguage(fields.get("lang"))?.tag ?? null;
}

function goToAddress(state: AppState, { fields, entry }: Arrival): AppState {
  if (!hasLink(fields)) return state;
  if (!entry) return followLink(state, fields);
  return restoreFromHistory(state, entry.screen as ScreenName, entry) ?? openLink(state, fields);
}

/** Back returns to a game with all of its moves, even those made after the entry was written. */
function restoreFromHistory<Name extends ScreenName>(app: AppState, name: Name, to: Entry) {
  const state = getScreenState(app, name);
  const { nameEntry, revisit } = SCREENS[name];
  const found = nameEntry(state) === to.name ? state : revisit?.(state, to.name);
  return found && showScreen(app, name, found);
}

function openLink(app: AppState, fields: Fields): AppState {
  const reader = new FieldReader(fields);
  const open = <Name extends ScreenName>(name: Name) =>
    updateScreen(app, name, (state, records) => SCREENS[name].open(reader, state, records));
  const shown = chooseScreen(reader);
  return { ...open(shown), shown, linkProblems: reader.problems };
}

function followLink(app: AppState, fields: Fields): AppState {
  const state = openLink(app, fields);
  return state.shown === "worksheet" ? hideWins(state) : state;
}

/** Play's table would give a worksheet's answers away, so a worksheet's link or mark hides it. */
function hideWins(state: AppState): AppState {
  return actOnScreen(state, "play", { type: "hideWins", on: true });
}

// What each screen must give the app. A screen keeps a value in one of three places:
// - the link, if another person should see it;
// - its state, which is plain data, if a reload needs it;
// - the device's records, if a later visit needs it.
import type { Records } from "./browser/records.ts";
import type { FieldReader, LinkValues } from "./game/fields.ts";

export interface ScreenProps<State, Action> {
  state: State;
  /** Only for reading. To save something, dispatch an action, and edit the records in `reduce`. */
  records: Records;
  dispatch: (action: Action) => void;
}

export interface Screen<State, Action> {
  /** Gives the state for when the screen is first shown without a link. */
  start: (records: Records) => State;
  /** Gives the state for a link. Whatever a link cannot hold is kept from `before`. */
  open: (reader: FieldReader, before: State, records: Records) => State;
  /** Gives the state for a return to the screen by its tab, Back or Forward, if that differs. */
  resume?: (state: State) => State;
  reduce: (state: State, action: Action, records: Records) => State;
  /** Gives the fields for the address bar. */
  writeLink: (state: State) => LinkValues;
  /** Gives the fields for Copy link and the QR code, if they differ from those. */
  writeLinkToShare?: (state: State) => LinkValues;
  /** What to dispatch when Copy link has copied that link. */
  linkCopied?: Action;
  getTitle: (state: State) => string;
  /** Names the state's entry in the browser's history. A new name adds a step for Back. */
  nameEntry: (state: State) => string;
  /** Gives the state for an earlier entry of the history, if it holds more than that entry's link. */
  revisit?: (state: State, entry: string) => State | undefined;
}

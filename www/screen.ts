// What each of the four screens gives the app. All but `View` is pure.
import type { FunctionComponent } from "preact";
import type { FieldReader, Written } from "./game/fields.ts";

export interface ScreenProps<State, Action> {
  state: State;
  dispatch: (action: Action) => void;
}

export interface Screen<State, Action> {
  /** The state before any link is opened. */
  initial: () => State;
  /** The state for a link or a bookmark. It keeps from `before` whatever they do not speak of. */
  open: (reader: FieldReader, before: State) => State;
  reduce: (state: State, action: Action) => State;
  /** What the address says, and what Copy link gives. */
  link: (state: State) => Written;
  /** What a reload needs besides the link, under keys that no link has. */
  bookmark?: (state: State) => Written;
  /** Back and Forward stop wherever this changed. */
  entry: (state: State) => string;
  title: (state: State) => string;
  /**
   * A screen that keeps something on the device holds it in `state.saved`, as plain objects all the
   * way down, so that two tabs' changes merge key by key. This tells sound data from damaged.
   */
  isSaved?: (data: unknown) => boolean;
  View: FunctionComponent<ScreenProps<State, Action>>;
}

// Joins the reducer to the browser: each new state is written to the device and to the address.
import {
  type AppAction,
  type AppState,
  entryOf,
  loadedState,
  reduceApp,
  type TabState,
  withNews,
} from "./app-state.ts";
import type { Device, Trouble } from "./browser/device.ts";
import { changesBetween } from "./browser/records.ts";
import type { Tab } from "./browser/tab.ts";

export class Store {
  state: AppState;
  /** Why the last attempt to save failed, until that is dismissed. */
  trouble: Trouble | null = null;
  onChange = () => {};

  constructor(
    private readonly tab: Tab<TabState>,
    private readonly device: Device,
  ) {
    const saved = device.load();
    this.state = loadedState(tab.arrive(), tab.snapshot(), saved);
    this.trouble = device.write(changesBetween(saved, this.state.saved));
    this.show(this.state);
  }

  dispatch = (action: AppAction): void => {
    let next = reduceApp(this.state, action);
    if (next.saved !== this.state.saved) {
      // A tab that slept has missed the others' news, and must not write over it.
      if (this.refresh()) next = reduceApp(this.state, action);
      this.trouble = this.device.write(changesBetween(this.state.saved, next.saved));
    }
    if (action.type === "dismiss") this.trouble = null;
    this.show(next);
  };

  /** Follows Back, Forward or a link. */
  arrive(): void {
    this.dispatch({ type: "arrive", ...this.tab.arrive() });
  }

  /** Takes in what other tabs have saved, and says whether there was any. */
  refresh(): boolean {
    const changes = this.device.news();
    if (Object.keys(changes).length === 0) return false;
    this.show(withNews(this.state, changes));
    return true;
  }

  saveSnapshot(): void {
    const { saved: _, ...state } = this.state;
    this.tab.saveSnapshot(state);
  }

  private show(state: AppState): void {
    this.state = state;
    this.tab.writeAddress(entryOf(state, state.shown));
    this.onChange();
  }
}

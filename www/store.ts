// Joins the reducer to the browser: each new state is written to the device and to the address.
import {
  type AppAction,
  type AppState,
  loadState,
  makeEntry,
  reduceApp,
  type TabState,
} from "./app-state.ts";
import type { Device, SaveProblem } from "./browser/device.ts";
import { mergeRecord } from "./browser/merge.ts";
import type { Saved } from "./browser/records.ts";
import type { Tab } from "./browser/tab.ts";
import { upgradeSavedData } from "./upgrade.ts";

export class Store {
  state: AppState;
  /** Why the device does not hold all of `state.saved`. Null when it does. */
  trouble: SaveProblem | null = null;
  onChange = () => {};
  /** Called when the device has taken all of `state.saved`. */
  onSave = () => {};
  /** `state.saved` without the work that this tab could not save. */
  private base: Saved;

  constructor(
    private readonly tab: Tab<TabState>,
    private readonly device: Device,
  ) {
    this.base = upgradeSavedData(device.readChanges());
    this.state = loadState(tab.readArrival(), tab.readSnapshot(), this.base);
    this.commit(this.state, true);
  }

  dispatch = (action: AppAction): void => {
    let next = reduceApp(this.state, action);
    // Whatever could not be saved before is tried again.
    const mustSave = next.saved !== this.state.saved || this.trouble !== null;
    // Read other tabs' changes before saving. If there are any, redo the action on top of them.
    if (mustSave && this.takeChanges()) next = reduceApp(this.state, action);
    this.commit(next, mustSave);
  };

  /** Follows Back, Forward or a link. */
  followAddress(): void {
    this.dispatch({ type: "arrive", ...this.tab.readArrival() });
  }

  /** Shows what other tabs have saved, under `keys` or under any key. They may have made room. */
  refresh(keys?: readonly string[]): void {
    // Saving needs every change, or it could write over one.
    const mustSave = this.trouble !== null;
    if (this.takeChanges(mustSave ? undefined : keys)) this.commit(this.state, mustSave);
  }

  /** Keeps what a reload needs. This is the last chance for any work that is not saved. */
  saveSnapshot(): void {
    if (this.trouble) {
      this.takeChanges();
      this.commit(this.state, true);
    }
    const { saved: _, ...state } = this.state;
    this.tab.saveSnapshot(state);
  }

  /** Puts other tabs' changes into the state, and says whether there were any. */
  private takeChanges(keys?: readonly string[]): boolean {
    const changes = this.device.readChanges(keys);
    if (Object.keys(changes).length === 0) return false;
    const saved = { ...this.state.saved };
    for (const [key, theirs] of Object.entries(changes)) {
      saved[key] = mergeRecord(key, this.base[key], saved[key], theirs);
    }
    this.base = { ...this.base, ...changes };
    this.state = { ...this.state, saved };
    return true;
  }

  private commit(state: AppState, mustSave: boolean): void {
    this.state = state;
    if (mustSave) this.save();
    this.tab.writeAddress(makeEntry(state, state.shown));
    this.onChange();
  }

  private save(): void {
    this.trouble = this.device.save(this.state.saved);
    if (this.trouble) return;
    this.base = this.state.saved;
    this.onSave();
  }
}

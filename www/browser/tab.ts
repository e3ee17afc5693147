// What one tab remembers: the address, the history, and a snapshot for a reload.
import { checksum } from "../game/checksum.ts";
import type { Fields } from "../game/fields.ts";
import { fieldsIn, fieldsOf } from "../game/link-fields.ts";
import { randomId } from "../game/random-id.ts";

const ADDRESS_RETRY_MS = 1000;

/** What Back and Forward stop at. */
export interface Entry {
  screen: string;
  /** Tells the entries of one screen apart: a game's id, a puzzle's number. */
  name: string;
  /** How often the device had been handed to the next pupil. */
  pupil: number;
  hash: string;
}

export interface Arrival {
  fields: Fields;
  /** Null for a link that was followed or pasted, where Back, Forward and a reload have one. */
  entry: Entry | null;
}

interface Snapshot<State> {
  /** The address at the time, which may have been lagging behind the state. */
  entry: Entry | null;
  state: State;
}

export const isSameEntry = (a: Entry | null, b: Entry) =>
  a?.screen === b.screen && a.name === b.name;

export class Tab<State> {
  /** Names the snapshot. Frames and earlier visits share the tab's storage, and have their own. */
  private readonly visit: string;
  /** Back, Forward or a link has just led here, so the entry is to be written over. */
  private hasArrived = true;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `release` is the build's id. Another release's state may have another shape. */
  constructor(
    private readonly window: Pick<Window, "history" | "location" | "sessionStorage">,
    private readonly release: string,
  ) {
    this.visit = window.history.state?.visit ?? randomId();
  }

  private get key(): string {
    return `divisor-game/tab/${this.visit}`;
  }

  private get entry(): Entry | null {
    const { visit, entry } = this.window.history.state ?? {};
    return visit === this.visit && entry.hash === this.window.location.hash ? entry : null;
  }

  private stampOf(state: State): string {
    return checksum(this.release + JSON.stringify(state));
  }

  arrive(): Arrival {
    this.hasArrived = true;
    return { fields: fieldsIn(this.window.location), entry: this.entry };
  }

  /** What this release saved before the tab was reloaded or left, unless play went on after that. */
  snapshot(): Snapshot<State> | null {
    try {
      const { stamp, ...found } = JSON.parse(this.window.sessionStorage.getItem(this.key) ?? "");
      const { entry } = this;
      const isStale =
        !entry || (isSameEntry(found.entry, entry) && found.entry.hash !== entry.hash);
      return stamp === this.stampOf(found.state) && !isStale ? found : null;
    } catch {
      return null;
    }
  }

  saveSnapshot(state: State): void {
    const snapshot = { stamp: this.stampOf(state), entry: this.entry, state };
    try {
      this.window.sessionStorage.setItem(this.key, JSON.stringify(snapshot));
    } catch {
      // A reload then opens the link.
    }
  }

  /** Makes `entry` the address: in place if it names the same thing, and otherwise as a new step. */
  writeAddress(entry: Entry): void {
    clearTimeout(this.retry);
    const { history, location } = this.window;
    const isWritten = () => JSON.stringify(this.entry) === JSON.stringify(entry);
    if (!isWritten()) {
      const url = new URL(entry.hash, location.href);
      // A link that came in the query must not outlive its reading.
      if (fieldsOf(url.search).size > 0) url.search = "";
      const replaces = this.hasArrived || isSameEntry(this.entry, entry);
      try {
        history[replaces ? "replaceState" : "pushState"]({ visit: this.visit, entry }, "", url);
      } catch {
        // Browsers ration changes of address: Safari throws, and Chromium ignores them for a while.
      }
    }
    if (isWritten()) this.hasArrived = false;
    else this.retry = setTimeout(() => this.writeAddress(entry), ADDRESS_RETRY_MS);
  }
}

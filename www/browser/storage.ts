// What stays on the device. docs/formats.md gives the format.
import { useLayoutEffect, useState } from "preact/hooks";
import { isPlain, isSame, merged, type Plain } from "./merge.ts";

const KEY = "divisor-game";
const VERSION = 1;

export type Trouble = "refused" | "full" | "damaged" | "later";

export class Store {
  trouble: Trouble | null = null;
  /** The data as it was when this tab and the device last agreed. */
  private agreed: Plain = {};

  constructor(private readonly isSound: (data: Plain) => boolean) {}

  load(): Plain {
    this.agreed = this.read() ?? {};
    return this.agreed;
  }

  /** Saves this tab's changes, and gives them back joined with those of other tabs. */
  sync(mine: Plain): Plain {
    const stored = this.read();
    if (!stored) return mine;
    // A part that is missing is an empty one, so that a mere visit writes nothing.
    const blank = Object.fromEntries(Object.keys(mine).map((part) => [part, {}]));
    const theirs = { ...blank, ...stored };
    const joined = merged({ ...blank, ...this.agreed }, mine, theirs);
    this.agreed = isSame(joined, theirs) || this.write(joined) ? joined : theirs;
    return joined;
  }

  /** Saves over what could not be read. */
  replace(mine: Plain): void {
    if (this.write(mine)) this.agreed = mine;
  }

  private read(): Plain | null {
    const found = this.parsed();
    this.trouble = typeof found === "string" ? found : null;
    return typeof found === "string" ? null : found;
  }

  private parsed(): Plain | Trouble {
    let stored: unknown;
    try {
      stored = JSON.parse(localStorage.getItem(KEY) ?? `{"version":${VERSION}}`);
    } catch (error) {
      return error instanceof SyntaxError ? "damaged" : "refused";
    }
    if (!isPlain(stored)) return "damaged";
    const { version, ...data } = stored;
    if (typeof version === "number" && version > VERSION) return "later";
    return version === VERSION && this.isSound(data) ? data : "damaged";
  }

  private write(data: Plain): boolean {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...data }));
      this.trouble = null;
    } catch (error) {
      this.trouble = (error as Error).name === "QuotaExceededError" ? "full" : "refused";
    }
    return this.trouble === null;
  }
}

export interface StorageState {
  trouble: Trouble | null;
  replace: () => void;
}

/** Keeps `saved` on the device, and hands over the whole whenever another tab has added to it. */
export function useStore(store: Store, saved: Plain, onLoad: (saved: Plain) => void): StorageState {
  const [trouble, setTrouble] = useState(store.trouble);
  useLayoutEffect(() => {
    function sync() {
      const joined = store.sync(saved);
      setTrouble(store.trouble);
      if (Object.keys(saved).some((part) => !isSame(saved[part], joined[part]))) onLoad(joined);
    }
    sync();
    // A page that Back restores from memory has missed the other tabs' events.
    const events = ["storage", "pageshow"];
    for (const type of events) addEventListener(type, sync);
    return () => {
      for (const type of events) removeEventListener(type, sync);
    };
  }, Object.values(saved));
  return {
    trouble,
    replace() {
      store.replace(saved);
      setTrouble(store.trouble);
    },
  };
}

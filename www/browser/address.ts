// The address bar and the history.
import { fieldsIn } from "../game/address.ts";
import type { Fields } from "../game/fields.ts";

const RETRY_MS = 1000;

/** What the page leaves in each entry of the history. */
export interface Place {
  hash: string;
  /** A new entry is made when this changes. */
  entry: string;
  /** Every screen's state, so that a reload loses none of them. */
  bookmarks: Record<string, string>;
}

export interface Address {
  fields: Fields;
  /** Null for a link that was followed or pasted, where Back, Forward and reload have one. */
  place: Place | null;
}

export function readAddress(): Address {
  return { fields: fieldsIn(location), place: currentPlace() };
}

function currentPlace(): Place | null {
  const place: Place | null = history.state;
  return place?.hash === location.hash ? place : null;
}

/** Returns a function that stops watching. */
export function watchAddress(onArrive: (address: Address) => void): () => void {
  function arrive() {
    // It belongs to what is being left.
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    onArrive(readAddress());
  }
  addEventListener("popstate", arrive);
  return () => removeEventListener("popstate", arrive);
}

/** The whole address for a hash. A link that came in the query must not outlive its reading. */
export function linkTo(hash: string): string {
  const url = new URL(hash, location.href);
  if (fieldsIn({ search: url.search, hash: "" }).size > 0) url.search = "";
  return url.href;
}

/** Returns a function that gives up, should the browser not have taken the address yet. */
export function writeAddress(place: Place, title: string): () => void {
  let timer: number | undefined;
  // Browsers ration changes of address: Safari throws, and Chromium ignores them for a while.
  function write() {
    const isNewEntry = (currentPlace() ?? place).entry !== place.entry;
    try {
      history[isNewEntry ? "pushState" : "replaceState"](place, "", linkTo(place.hash));
    } catch {}
    document.title = title;
    if (location.hash !== place.hash) timer = window.setTimeout(write, RETRY_MS);
  }
  write();
  return () => clearTimeout(timer);
}

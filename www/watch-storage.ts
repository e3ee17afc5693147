// Tells the store when other tabs save and when this one is left, and guards a class's work.
import { makeKey } from "./browser/records.ts";
import { waitForNextTask } from "./controls/next-task.ts";
import type { Store } from "./store.ts";

const CLASS_WORK = ["sheets", "results"].map((kind) => makeKey(kind, ""));

export function watchStorage(store: Store): void {
  followOtherTabs(store);
  // A phone may discard a hidden page without a `pagehide`.
  for (const type of ["pagehide", "visibilitychange"]) {
    addEventListener(type, () => store.saveSnapshot());
  }
  askToKeepClassWork(store);
}

/** One save can send thousands of events, one for each key. The page is redrawn once they stop. */
function followOtherTabs(store: Store): void {
  const keys: string[] = [];
  addEventListener("storage", async ({ key }) => {
    // No key means that all of storage was cleared.
    if (key === null) return store.refresh();
    const count = keys.push(key);
    await waitForNextTask();
    if (keys.length === count) store.refresh(keys.splice(0));
  });
  // A page that Back restores from memory has missed the other tabs' events.
  addEventListener("pageshow", () => store.refresh());
}

/** Firefox puts the question to the visitor, so someone who only plays is never asked. */
function askToKeepClassWork(store: Store): void {
  const isClassWork = ([key, record]: [string, unknown]) =>
    record && CLASS_WORK.some((start) => key.startsWith(start));
  store.onSave = () => {
    if (!Object.entries(store.state.saved).some(isClassWork)) return;
    store.onSave = () => {};
    // There is no `navigator.storage` over plain HTTP, and a sandboxed frame is refused.
    navigator.storage?.persist().catch(() => {});
  };
  store.onSave();
}

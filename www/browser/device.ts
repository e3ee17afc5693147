// The only code that touches `localStorage`, where each record has a key of its own.
import { parsePlain } from "./plain.ts";
import { findChanges, makeKey, type RecordKind, Records, type Saved } from "./records.ts";

export type SaveProblem = "refused" | "full";

export class Device {
  /** What storage held when this tab last read or wrote it, as text and as records. */
  private readonly texts: Record<string, string | undefined> = {};
  private stored: Saved = {};

  /** `storage` is a function, because reading `window.localStorage` throws if it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** A kind's only record, for start-up, before the others are read. */
  readOne<Value>(kind: RecordKind<Value>): Value | undefined {
    const key = makeKey(kind.name, "");
    try {
      return new Records({ [key]: parsePlain(this.storage().getItem(key) ?? "") }).get(kind);
    } catch {
      return undefined;
    }
  }

  /**
   * The records that have changed in storage since this tab last looked. At first, all of them.
   * With `keys`, it looks at only those.
   */
  readChanges(keys?: readonly string[]): Saved {
    const changes: Record<string, unknown> = {};
    try {
      const storage = this.storage();
      for (const key of keys ?? new Set([...Object.keys(this.texts), ...Object.keys(storage)])) {
        if (!key.startsWith("divisor-game")) continue;
        const text = storage.getItem(key) ?? undefined;
        if (text === this.texts[key]) continue;
        this.texts[key] = text;
        changes[key] = text && parsePlain(text);
      }
    } catch {
      // Refused storage holds nothing.
    }
    this.stored = { ...this.stored, ...changes };
    return changes;
  }

  /**
   * Makes storage hold `saved`. If a record cannot be written, this puts the others back and says
   * why, so that storage never holds half of a change.
   */
  save(saved: Saved): SaveProblem | null {
    // Erasures come first, since they make room.
    const changes = findChanges(this.stored, saved).sort(([, a], [, b]) => +!!a - +!!b);
    const undo: [key: string, text: string | undefined][] = [];
    try {
      for (const [key, record] of changes) {
        const before = this.texts[key];
        this.write(key, record ? JSON.stringify(record) : undefined);
        undo.push([key, before]);
      }
    } catch (error) {
      for (const [key, text] of undo.reverse()) this.write(key, text);
      return (error as Error).name === "QuotaExceededError" ? "full" : "refused";
    }
    this.stored = saved;
    return null;
  }

  private write(key: string, text: string | undefined): void {
    if (text === undefined) this.storage().removeItem(key);
    else this.storage().setItem(key, text);
    this.texts[key] = text;
  }
}

// The only code that touches `localStorage`, where each record has a key of its own.
import { plainIn } from "./plain.ts";
import { changesBetween, type Saved } from "./records.ts";
import { convertVersion1, dropFromVersion1 } from "./version-1.ts";

const PREFIX = "divisor-game/2/";

export type Trouble = "refused" | "full";

export class Device {
  /** The text under each key when this tab last read or wrote it. */
  private seen: Record<string, unknown> = {};

  /** `storage` is a function because merely naming `localStorage` throws where it is refused. */
  constructor(private readonly storage: () => Storage) {}

  /** Every record, with version 1 converted. What cannot be written is converted again next time. */
  load(): Saved {
    const saved = this.news();
    try {
      const converted = convertVersion1(saved, this.storage());
      this.write(converted);
      return { ...saved, ...converted };
    } catch {
      return saved;
    }
  }

  /** The records that have changed in storage since this tab last looked. */
  news(): Saved {
    const before = this.seen;
    try {
      const ours = Object.entries(this.storage()).filter(([key]) => key.startsWith(PREFIX));
      this.seen = Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
    } catch {
      // Refused storage holds nothing.
    }
    const texts = Object.entries(changesBetween(before, this.seen));
    return Object.fromEntries(
      texts.map(([key, text]) => [key, typeof text === "string" ? plainIn(text) : undefined]),
    );
  }

  /** Tries each change once, and says why if one failed. */
  write(changes: Saved): Trouble | null {
    let trouble: Trouble | null = null;
    const attempt = (change: (storage: Storage) => void) => {
      try {
        change(this.storage());
        return true;
      } catch (error) {
        trouble = (error as Error).name === "QuotaExceededError" ? "full" : "refused";
      }
    };
    // Erasures come first, since they make room.
    const keys = Object.keys(changes).sort((a, b) => +Boolean(changes[a]) - +Boolean(changes[b]));
    const written = keys.filter((key) =>
      attempt((storage) => {
        const text = changes[key] ? JSON.stringify(changes[key]) : undefined;
        if (text) storage.setItem(PREFIX + key, text);
        else storage.removeItem(PREFIX + key);
        this.seen[key] = text;
      }),
    );
    if (written.length > 0) attempt((storage) => dropFromVersion1(written, storage));
    return trouble;
  }
}

import type { Plain } from "./plain.ts";
import type { RecordKind } from "./records.ts";

interface Chosen {
  tag: string;
}

/** The language that was last chosen from the menu on this device. */
export const CHOSEN_LANGUAGE: RecordKind<Chosen> = {
  name: "language",
  isSound: (data): data is Plain & Chosen => typeof data.tag === "string",
};

// Reads and writes fields: the keys and values of a link, or the attributes of an element.

import { formatList, shortenInput } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { LinkKey } from "./keys.ts";

export type Fields = ReadonlyMap<string, string>;

/** Where the fields come from. */
export type Source = "link" | "element";

/** A value that cannot be used. */
interface Refused {
  source: Source;
  key: LinkKey;
  text: string;
}

/** A missing or invalid value reads as null (a flag, as false). Invalid ones add to `problems`. */
export class FieldReader {
  readonly problems: string[] = [];

  constructor(
    readonly fields: Fields,
    readonly source: Source = "link",
  ) {}

  /** `explain` says why a text that `parse` refuses was left out. */
  read<Value>(
    key: LinkKey,
    explain: (refused: Refused) => string,
    parse: (text: string) => Value | null,
  ): Value | null {
    const text = this.fields.get(key);
    const value = text === undefined ? null : parse(text);
    if (text !== undefined && value === null) {
      const refused = { source: this.source, key, text: shortenInput(text) };
      this.problems.push(text === "" ? say("game-field-empty", refused) : explain(refused));
    }
    return value;
  }

  readNumber(key: LinkKey, max: number): number | null {
    return this.read(
      key,
      (refused) => say("game-field-not-a-number", { ...refused, max }),
      (text) => parseDigits(text, max),
    );
  }

  readWord<Word extends string>(key: LinkKey, words: readonly Word[]): Word | null {
    return this.read(
      key,
      (refused) =>
        say("game-field-not-a-choice", { ...refused, choices: formatList(words, "disjunction") }),
      (text) => words.find((word) => word === text.toLowerCase()) ?? null,
    );
  }

  readFlag(key: LinkKey): boolean {
    return this.readWord(key, ["1", "0"]) === "1";
  }
}

export function parseDigits(text: string, max: number): number | null {
  const value = Number(text);
  return /^\d+$/.test(text) && value >= 1 && value <= max ? value : null;
}

/** A link's values by key. A value that is false, null or empty is left out. */
export type LinkValues = Record<string, string | number | false | null>;

/** "n=20&moves=5,3". */
export function writeFields(written: LinkValues): string {
  return Object.entries(written)
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
    .join("&");
}

// The language that `say` and the formatters speak.

/** A language's Fluent files, by area: `{ play: "play-new-game = New game…", … }`. */
export type Pack = Readonly<Record<string, string>>;

export interface Language {
  /** Such as "pt-BR". It is also the name of the language's folder. */
  tag: string;
  pack: Pack;
}

let current: Language = { tag: "en", pack: {} };

export function getLanguage(): Language {
  return current;
}

export function setLanguage(language: Language): void {
  current = language;
}

/** The languages whose scripts have run. Each script adds its own to this global object. */
export function getLoadedLanguages(): Record<string, Language> {
  return Reflect.get(globalThis, "divisorGameLanguages") ?? {};
}

/** The one of `tags` that is `wanted`, or else is the same language: "pt-BR" for "pt" or "pt-PT". */
export function matchTag(wanted: string, tags: readonly string[]): string | undefined {
  const split = (tag: string) => tag.toLowerCase().split(/[-_]/);
  const related = tags.filter((tag) => split(tag)[0] === split(wanted)[0]);
  return related.find((tag) => split(tag).join() === split(wanted).join()) ?? related[0];
}

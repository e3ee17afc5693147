// Chooses one of the site's languages, and loads it.
import { getLoadedLanguages, type Language, matchTag, setLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";

export interface SiteLanguage {
  tag: string;
  /** In the language itself: "Deutsch". */
  name: string;
  /** The files that hold its messages and its guide for teachers. */
  script: string;
  guide: string;
}

/** Filled in by the build. English is first. */
declare const SITE_LANGUAGES: [SiteLanguage, ...SiteLanguage[]];
export const LANGUAGES = SITE_LANGUAGES;
const TAGS = LANGUAGES.map(({ tag }) => tag);

/** Undefined if the site does not have that language. */
export function findLanguage(wanted?: string | null): SiteLanguage | undefined {
  const found = matchTag(wanted ?? "", TAGS);
  return LANGUAGES.find(({ tag }) => tag === found);
}

/** The link's language, else the one chosen on this device, else the browser's, else English. */
export function chooseLanguage(linked?: string | null, chosen?: string): SiteLanguage {
  return [linked, chosen, ...navigator.languages].map(findLanguage).find(Boolean) ?? LANGUAGES[0];
}

/** Rejects if the language's script does not arrive. */
export function loadLanguage({ tag, script }: SiteLanguage): Promise<Language> {
  return new Promise((resolve, reject) => {
    const loaded = getLoadedLanguages()[tag];
    if (loaded) return resolve(loaded);
    const finish = () => {
      const language = getLoadedLanguages()[tag];
      if (language) resolve(language);
      else reject(new Error(`${script} did not load`));
    };
    const element = document.createElement("script");
    document.head.append(Object.assign(element, { src: script, onload: finish, onerror: finish }));
  });
}

/** Makes this the current language. The Update button is outside the app, so its label is set here. */
export function showLanguage(language: Language): void {
  setLanguage(language);
  document.documentElement.lang = language.tag;
  const update = document.querySelector("#update > button") as HTMLElement;
  update.textContent = say("browser-update");
}

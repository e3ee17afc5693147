// Each element speaks the language of the nearest `lang`, if its page has loaded that language.
import { options, type VNode } from "preact";
import {
  getLanguage,
  getLoadedLanguages,
  type Language,
  matchTag,
  setLanguage,
} from "../words/language.ts";

/** Filled in by the build. */
declare const ENGLISH: Language;

/** A language's script sends this to its document when it has run. */
const LANGUAGE_LOADED = "divisorgamelanguage";

/** Looks beyond a shadow root too, as the browser does. */
function findNearestLang(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? findNearestLang(host) : "");
}

export function findLanguageOf(element: Element): Language {
  const loaded = getLoadedLanguages();
  return loaded[matchTag(findNearestLang(element), Object.keys(loaded)) ?? ""] ?? ENGLISH;
}

/** Calls `onChange` whenever the element's language may have changed. Returns a way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  // A listener on the window would keep the elements of a removed frame alive.
  const page = element.ownerDocument;
  const observer = new MutationObserver(onChange);
  for (const root of [element.getRootNode(), page]) {
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
  }
  page.addEventListener(LANGUAGE_LOADED, onChange);
  return () => {
    observer.disconnect();
    page.removeEventListener(LANGUAGE_LOADED, onChange);
  };
}

/**
 * `say` has one current language, but two elements may have two. So each part of a view remembers
 * the language that it was made in, and brings it back whenever Preact draws that part again.
 */
export function keepLanguagesApart(): void {
  type Part = VNode & { language?: Language };
  // `__r` is the hook that Preact calls before it draws a component.
  const hooks = options as { vnode?: (part: Part) => void; __r?: (part: Part) => void };
  const { vnode: onCreate, __r: onDraw } = hooks;
  setLanguage(ENGLISH);
  hooks.vnode = (part) => {
    part.language ??= getLanguage();
    onCreate?.(part);
  };
  hooks.__r = (part) => {
    if (part.language) setLanguage(part.language);
    onDraw?.(part);
  };
}

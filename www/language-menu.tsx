import { useLayoutEffect } from "preact/hooks";
import { CHOSEN_LANGUAGE } from "./browser/chosen-language.ts";
import { chooseLanguage, LANGUAGES, loadLanguage, showLanguage } from "./browser/languages.ts";
import { Records } from "./browser/records.ts";
import { useProblem } from "./controls/problem.tsx";
import { useDeferred } from "./controls/use-deferred.ts";
import type { Store } from "./store.ts";
import { getLanguage } from "./words/language.ts";
import { say } from "./words/say.ts";

/** The menu of languages. It also loads the new language when a link or another tab changes it. */
export function LanguageMenu({ store }: { store: Store }) {
  const { lang, saved } = store.state;
  const wanted = chooseLanguage(lang, new Records(saved).get(CHOSEN_LANGUAGE)?.tag);
  // The other names may need fonts that are slow to find, so the first screen is drawn without them.
  const listed = useDeferred(LANGUAGES) ?? [wanted];
  const [problem, report] = useProblem();
  useLayoutEffect(() => {
    report();
    if (wanted.tag === getLanguage().tag) return;
    let isWanted = true;
    loadLanguage(wanted).then(
      (language) => {
        if (!isWanted) return;
        showLanguage(language);
        store.onChange();
      },
      () => isWanted && report(say("app-language-not-loaded", { language: wanted.name })),
    );
    return () => {
      isWanted = false;
    };
  }, [wanted]);

  return (
    <>
      <select
        aria-label={say("app-language")}
        translate={false}
        value={wanted.tag}
        onChange={(event) =>
          store.dispatch({ type: "chooseLanguage", tag: event.currentTarget.value })
        }
      >
        {listed.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {problem}
    </>
  );
}

import { type FunctionComponent, render } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type AppAction, type AppState, getScreenState } from "./app-state.ts";
import { CopyButton } from "./browser/copy-button.tsx";
import type { Device } from "./browser/device.ts";
import { findLanguage } from "./browser/languages.ts";
import { makeLink, makeLinkInLanguage } from "./browser/links.ts";
import { QrButton } from "./browser/qr-button.tsx";
import { Records } from "./browser/records.ts";
import { Tab } from "./browser/tab.ts";
import { guardDoubleTaps } from "./controls/double-tap.ts";
import { keepFocus } from "./controls/keep-focus.ts";
import { waitForNextTask } from "./controls/next-task.ts";
import { scrollIntoView } from "./controls/scroll-into-view.ts";
import { keepTextTranslatable } from "./controls/translatable.ts";
import { LanguageMenu } from "./language-menu.tsx";
import { Lesson } from "./lesson/lesson.tsx";
import { followInnerLink, Navigation } from "./navigation.tsx";
import { Notices } from "./notices.tsx";
import { Play } from "./play/play.tsx";
import { Puzzles } from "./puzzles/puzzles.tsx";
import { Results } from "./results/results.tsx";
import type { ScreenProps } from "./screen.ts";
import { type Actions, SCREENS, type ScreenName, type States } from "./screens.ts";
import { Store } from "./store.ts";
import { watchStorage } from "./watch-storage.ts";
import { joinSentences } from "./words/format.ts";
import { getLanguage } from "./words/language.ts";
import { say } from "./words/say.ts";
import { WorksheetView } from "./worksheet/worksheet-view.tsx";

type View<Name extends ScreenName> = FunctionComponent<ScreenProps<States[Name], Actions[Name]>>;
const VIEWS: { [Name in ScreenName]: View<Name> } = {
  play: Play,
  puzzles: Puzzles,
  worksheet: WorksheetView,
  lesson: Lesson,
  results: Results,
};

export async function mount(container: HTMLElement, device: Device): Promise<void> {
  const release = (document.getElementById("stamp") as HTMLDataElement | null)?.value ?? "";
  const store = new Store(new Tab(window, release), device);
  listen(store);
  await waitForNextTask();
  keepTextTranslatable();
  guardDoubleTaps(container);
  keepFocus(container);
  container.replaceChildren();
  render(<App store={store} />, container);
}

function listen(store: Store): void {
  addEventListener("popstate", () => {
    store.followAddress();
    // Close the previous screen's dialog. Read the address first, because closing can change it.
    document.querySelector("dialog[open]")?.dispatchEvent(new Event("close"));
    // The browser restores the scroll position after this event, which can hide the focus.
    waitForNextTask().then(() => scrollIntoView(document.querySelector(":focus-visible")));
  });
  addEventListener("click", keepHeight, true);
  watchStorage(store);
}

/** Sets a min-height at each click, so the page cannot shrink and scroll. A link clears it. */
function keepHeight({ target }: Event): void {
  const height = (target as Element).closest("a") ? 0 : scrollY + innerHeight;
  document.body.style.minHeight = `${height}px`;
}

function App({ store }: { store: Store }) {
  const [, redraw] = useState({});
  store.onChange = () => redraw({});
  const { state, dispatch } = store;
  const { shown } = state;
  const { title, fields } = describeScreen(state, shown);
  const action = SCREENS[shown].linkCopied;
  document.title = say("app-title", { screen: title });

  return (
    <>
      <header class="row spread">
        <h1>{say("app-name")}</h1>
        <Navigation state={state} dispatch={dispatch} />
        <CopyButton
          class="link"
          label={say("browser-copy-link")}
          text={() => makeLink(fields())}
          onDone={() => action && dispatch({ type: "act", screen: shown, action } as AppAction)}
        />
      </header>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link makes a click */}
      <main tabIndex={-1} onClick={(event) => followInnerLink(event, store)}>
        <Notices store={store} />
        <ShownScreen key={shown} name={shown} store={store} />
      </main>
      <footer class="row">
        <QrButton
          class="link"
          label={say("app-qr-code")}
          link={() => makeLinkInLanguage(fields())}
        />
        <a class="link" href={findLanguage(getLanguage().tag)?.guide}>
          {say("app-for-teachers")}
        </a>
        <a class="link" href="embed.html">
          {say("app-embed")}
        </a>
        <a class="link" href="licences.txt">
          {say("app-licences")}
        </a>
        <LanguageMenu store={store} />
        <small class="note">
          {joinSentences(
            say("app-on-this-device"),
            getLanguage().tag !== "en" && say("app-who-translated"),
          )}
        </small>
      </footer>
    </>
  );
}

function describeScreen<Name extends ScreenName>(app: AppState, name: Name) {
  const { getTitle, writeLink, writeLinkToShare = writeLink } = SCREENS[name];
  const state = getScreenState(app, name);
  return { title: getTitle(state), fields: () => writeLinkToShare(state) };
}

function ShownScreen<Name extends ScreenName>({ name, store }: { name: Name; store: Store }) {
  const { state, dispatch } = store;
  const View: View<Name> = VIEWS[name];
  const act = useCallback(
    (action: Actions[Name]) => dispatch({ type: "act", screen: name, action } as AppAction),
    [name],
  );
  return (
    <View state={getScreenState(state, name)} records={new Records(state.saved)} dispatch={act} />
  );
}

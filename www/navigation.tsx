// Links within the page. The app follows them itself, because a browser ignores them for a while
// after many quick changes of address.
import { useMemo } from "preact/hooks";
import { type AppAction, type AppState, makeEntry } from "./app-state.ts";
import { findFields } from "./game/link-fields.ts";
import { say } from "./words/say.ts";

const TABS = {
  play: "app-play",
  puzzles: "app-puzzles",
  worksheet: "app-worksheet",
  lesson: "app-lesson",
} as const;
type Tab = keyof typeof TABS;
type Dispatch = (action: AppAction) => void;

function interceptClick(event: MouseEvent, action: AppAction, dispatch: Dispatch): void {
  // These open the link in another tab or window.
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  dispatch(action);
}

/** Follows the link that was clicked, if it is one such as `#part=proof`. */
export function followInnerLink(event: MouseEvent, dispatch: Dispatch): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  if (!link) return;
  interceptClick(event, { type: "arrive", fields: findFields(link.hash), entry: null }, dispatch);
}

interface Props {
  state: AppState;
  dispatch: Dispatch;
}

export function Navigation(props: Props) {
  return (
    <nav aria-label={say("app-screens")}>
      {(Object.keys(TABS) as Tab[]).map((screen) => (
        <ScreenLink key={screen} screen={screen} {...props} />
      ))}
    </nav>
  );
}

function ScreenLink({ screen, state, dispatch }: Props & { screen: Tab }) {
  // Memoised, because making the Puzzles link can read every saved puzzle.
  const { hash } = useMemo(
    () => makeEntry(state, screen),
    [state.screens[screen], state.saved, state.lang],
  );
  return (
    <a
      href={hash}
      aria-current={screen === state.shown ? "page" : undefined}
      onClick={(event) => interceptClick(event, { type: "show", screen }, dispatch)}
    >
      {say(TABS[screen])}
    </a>
  );
}

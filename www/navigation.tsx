// Links within the page. The app follows them itself, because a browser ignores them for a while
// after many quick changes of address.

import { useMemo } from "preact/hooks";
import { type AppAction, type AppState, makeEntry } from "./app-state.ts";
import { waitForNextTask } from "./controls/next-task.ts";
import { findFields } from "./game/link-fields.ts";
import type { Store } from "./store.ts";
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

/**
 * Follows the link that was clicked, if it is one such as `#part=proof`. Another screen opens at its
 * top, or at the part that the link's `data-reveals` selects, which also gets the focus.
 */
export async function followInnerLink(event: MouseEvent, store: Store): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  if (!link) return;
  const { shown } = store.state;
  const action = { type: "arrive", fields: findFields(link.hash), entry: null } as const;
  interceptClick(event, action, store.dispatch);
  if (store.state.shown === shown) return;
  scrollTo(0, 0);
  if (!link.dataset.reveals) return;
  // The screen is drawn in this task, and its table in the next.
  await waitForNextTask();
  await waitForNextTask();
  const part = document.querySelector<HTMLElement>(link.dataset.reveals);
  part?.focus({ preventScroll: true });
  part?.scrollIntoView();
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

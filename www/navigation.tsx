import { type AppState, hashOf } from "./app-state.ts";
import { capitalised } from "./game/words.ts";
import { SCREEN_NAMES, type ScreenName } from "./screens.ts";

interface Props {
  state: AppState;
  onShow: (screen: ScreenName) => void;
}

export function Navigation({ state, onShow }: Props) {
  function follow(event: MouseEvent, screen: ScreenName) {
    // These open the link in another tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onShow(screen);
  }
  return (
    <nav aria-label="Screens">
      {SCREEN_NAMES.map((name) => (
        <a
          key={name}
          href={hashOf(state, name)}
          aria-current={name === state.shown ? "page" : undefined}
          onClick={(event) => follow(event, name)}
        >
          {capitalised(name)}
        </a>
      ))}
    </nav>
  );
}

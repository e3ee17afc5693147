import { render } from "preact";
import { useCallback, useLayoutEffect, useReducer } from "preact/hooks";
import {
  type AppAction,
  type AppState,
  firstState,
  hashOf,
  isSound,
  placeOf,
  reduceApp,
  savedOf,
  titleOf,
} from "./app-state.ts";
import { linkTo, readAddress, watchAddress, writeAddress } from "./browser/address.ts";
import { CopyButton } from "./browser/copy-button.tsx";
import { Store, useStore } from "./browser/storage.ts";
import { guardDoubleTaps } from "./controls/double-tap.ts";
import { keepFocus } from "./controls/keep-focus.ts";
import { nextTask } from "./controls/next-task.ts";
import { Navigation } from "./navigation.tsx";
import { Notices } from "./notices.tsx";
import { type Actions, SCREENS, type ScreenName } from "./screens.ts";

export async function mount(container: HTMLElement): Promise<void> {
  const store = new Store(isSound);
  const { href } = location;
  const { fields, place } = readAddress();
  const opened = firstState(store.load(), fields, place);
  await nextTask();
  // Nothing listens for a new link yet.
  if (location.href !== href) return mount(container);
  guardDoubleTaps(container);
  keepFocus(container);
  render(<App store={store} opened={opened} />, container);
}

function App({ store, opened }: { store: Store; opened: AppState }) {
  const [state, dispatch] = useReducer(reduceApp, opened);
  const { shown } = state;

  useLayoutEffect(() => watchAddress((address) => dispatch({ type: "arrive", ...address })), []);
  useLayoutEffect(() => writeAddress(placeOf(state), titleOf(state, shown)), [state]);
  const storage = useStore(store, savedOf(state), (saved) => dispatch({ type: "load", saved }));

  return (
    <>
      <header>
        <h1>Divisor Game</h1>
        <Navigation state={state} onShow={(screen) => dispatch({ type: "show", screen })} />
        <CopyButton label="Copy link" text={() => linkTo(hashOf(state, shown))} />
      </header>
      <main tabIndex={-1}>
        <Notices
          linkProblems={state.linkProblems}
          storage={SCREENS[shown].isSaved ? storage : null}
          onDismiss={() => dispatch({ type: "dismiss" })}
        />
        <Shown key={shown} name={shown} state={state} dispatch={dispatch} />
      </main>
      <footer>
        <p>
          Everything runs on this device. <a href="embed.html">Embed</a>{" "}
          <a href="licences.txt">Licences</a>
        </p>
      </footer>
    </>
  );
}

interface ShownProps<Name> {
  name: Name;
  state: AppState;
  dispatch: (action: AppAction) => void;
}

function Shown<Name extends ScreenName>({ name, state, dispatch }: ShownProps<Name>) {
  const { View } = SCREENS[name];
  const act = useCallback(
    (action: Actions[Name]) => dispatch({ type: "act", screen: name, action } as AppAction),
    [name],
  );
  return <View state={state.screens[name]} dispatch={act} />;
}

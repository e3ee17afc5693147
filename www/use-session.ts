// Ties the pure session to the world: the address bar and the computer's clock.
import { computerMove } from "divisor-game";
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { inSteps } from "./controls/next-task.ts";
import { isOver, moverAt, pilesAt } from "./state/game.ts";
import { readLinkInSteps, writeLink } from "./state/link.ts";
import { type Action, reduce, type Session } from "./state/session.ts";

/** Long enough to see your own move land. */
const REPLY_PAUSE_MS = 700;
const ADDRESS_RETRY_MS = 1000;

export function useSession(opened: Session): [Session, (action: Action) => void] {
  const [session, dispatch] = useReducer(reduce, opened);
  const { game } = session;

  useLayoutEffect(() => {
    let latest: string;
    async function open({ newURL }: HashChangeEvent) {
      latest = newURL;
      const link = await inSteps(readLinkInSteps(new URL(newURL).hash));
      if (latest === newURL) dispatch({ type: "open", link });
    }
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  useLayoutEffect(() => {
    const hash = writeLink(session.game, session.sheet);
    let timer: number | undefined;
    // Browsers ration changes of address: Safari throws, and Chromium ignores them for a while.
    function write() {
      try {
        history.replaceState(null, "", hash);
      } catch {}
      if (location.hash !== hash) timer = window.setTimeout(write, ADDRESS_RETRY_MS);
    }
    write();
    return () => clearTimeout(timer);
  }, [session]);

  useEffect(() => {
    const { opponent, rules } = game.setup;
    if (opponent === "friend" || moverAt(game) !== "the computer" || isOver(game)) return;
    const timer = setTimeout(() => {
      const choice = computerMove(pilesAt(game), { ...rules, level: opponent });
      if (choice) dispatch({ type: "reply", game, choice });
    }, REPLY_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game]);

  return [session, dispatch];
}

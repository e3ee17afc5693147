import { firstState, hashOf } from "../../www/app-state.ts";
import { fieldsIn } from "../../www/game/address.ts";

/** The app as it opens on a link, which may begin with `?` or `#`. */
export function openApp(link) {
  return firstState({}, fieldsIn(new URL(link, "https://site.example/")), null);
}

export const addressOf = (state) => hashOf(state, state.shown);

export function openSession(link) {
  const { screens, shown } = openApp(link);
  return screens[shown].session;
}

export const readLink = (link) => ({
  game: openSession(link).game,
  problems: openApp(link).linkProblems,
});

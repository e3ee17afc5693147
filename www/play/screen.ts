import { newGame } from "../game/game.ts";
import { sessionOf } from "../game/session.ts";
import type { Screen } from "../screen.ts";
import { Play } from "./play.tsx";
import {
  initialPlay,
  openPlay,
  type PlayAction,
  type PlayState,
  playLink,
  reducePlay,
  revisitPlay,
} from "./state.ts";

export const playScreen: Screen<PlayState, PlayAction> = {
  initial: initialPlay,
  open: openPlay,
  reduce: reducePlay,
  link: playLink,
  title: () => "Play",
  entry: ({ session }) => session.id,
  revisit: revisitPlay,
  forNextPupil: ({ session: { game, id }, settings }) => ({
    session: sessionOf(newGame(game.setup), id),
    settings,
    chosen: null,
    left: [],
  }),
  View: Play,
};

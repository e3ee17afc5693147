import { FieldReader, writeFields } from "../game/fields.ts";
import { writeSetup } from "../game/link.ts";
import type { Screen } from "../screen.ts";
import { Play } from "./play.tsx";
import {
  openPlay,
  type PlayAction,
  type PlayState,
  playBookmark,
  playLink,
  reducePlay,
} from "./state.ts";

export const play: Screen<PlayState, PlayAction> = {
  initial: () => openPlay(new FieldReader(new Map()), 0),
  open: (reader, before) => openPlay(reader, before.session.round),
  reduce: reducePlay,
  link: playLink,
  bookmark: playBookmark,
  entry: ({ session: { round, game } }) => `${round} ${writeFields(writeSetup(game.setup))}`,
  title: () => "Play",
  View: Play,
};

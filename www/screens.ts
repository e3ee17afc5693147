// The screens, and which of them a link asks for.
import type { FieldReader } from "./game/fields.ts";
import { lessonScreen } from "./lesson/state.ts";
import { playScreen } from "./play/state.ts";
import { puzzlesScreen } from "./puzzles/state.ts";
import { resultsScreen } from "./results/state.ts";
import type { Screen } from "./screen.ts";
import { shortenInput } from "./words/format.ts";
import { say } from "./words/say.ts";
import { worksheetScreen } from "./worksheet/state.ts";

const ALL = {
  play: playScreen,
  puzzles: puzzlesScreen,
  worksheet: worksheetScreen,
  lesson: lessonScreen,
  results: resultsScreen,
};

export type ScreenName = keyof typeof ALL;
export type States = { [Name in ScreenName]: ReturnType<(typeof ALL)[Name]["start"]> };
export type Actions = { [Name in ScreenName]: Parameters<(typeof ALL)[Name]["reduce"]>[1] };

export const SCREENS: { [Name in ScreenName]: Screen<States[Name], Actions[Name]> } = ALL;
const SCREEN_NAMES = Object.keys(ALL) as ScreenName[];

export function chooseScreen(reader: FieldReader): ScreenName {
  const { fields, problems } = reader;
  const answers = fields.get("answers")?.toLowerCase();
  // Any other value may be "hidden" cut short, and Play would show a pupil the answers.
  if (answers !== undefined && answers !== "shown") {
    if (answers !== "hidden")
      problems.push(say("app-answers-damaged", { text: shortenInput(answers) }));
    return "worksheet";
  }
  const named = reader.readWord("screen", SCREEN_NAMES);
  if (fields.has("puzzle") || fields.has("progress")) return "puzzles";
  if (fields.has("result")) return "results";
  if (fields.has("part")) return "lesson";
  return named ?? "play";
}

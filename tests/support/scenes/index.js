// States of every screen. The tests of access, stillness, the keyboard and translation visit them all.
import { lessonScenes } from "./lesson.js";
import { playDialogs, playScenes } from "./play.js";
import { puzzlesDialogs, puzzlesScenes } from "./puzzles.js";
import { worksheetDialogs, worksheetScenes } from "./worksheet.js";

/** Each scene's name, and a function that brings a user to it without waiting for the clock. */
export const SCENES = { ...playScenes, ...puzzlesScenes, ...worksheetScenes, ...lessonScenes };

/** A dialog is a scene, or a link with the button to press there and the summary that hides it. */
function toScene(dialog) {
  if (typeof dialog === "function") return dialog;
  const [hash, button, foldedUnder] = dialog;
  return async (user) => {
    await user.open(hash);
    if (foldedUnder) await user.unfold(foldedUnder);
    await user.press(button);
  };
}

export const DIALOGS = Object.fromEntries(
  Object.entries({ ...playDialogs, ...puzzlesDialogs, ...worksheetDialogs }).map(
    ([name, dialog]) => [`the dialog of ${name}`, toScene(dialog)],
  ),
);

// States of every screen. The tests of access, stillness, the keyboard and translation visit them all.
import { lessonScenes } from "./lesson.js";
import { playScenes } from "./play.js";
import { worksheetScenes } from "./worksheet.js";

/** Each scene's name, and a function that brings a user to it without waiting for the clock. */
export const SCENES = { ...playScenes, ...worksheetScenes, ...lessonScenes };

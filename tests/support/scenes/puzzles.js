/** A test may come back to a scene, and the page remembers how far its puzzle had got. */
async function openAfresh(user, id) {
  await user.open(`#puzzle=${id}`);
  await user.button("Restart").dispatchEvent("click");
}

export const puzzlesScenes = {
  "the first puzzle": (user) => user.open("#screen=puzzles"),
  "a puzzle's slip": async (user) => {
    await openAfresh(user, 13);
    await user.press("Subtract 1");
  },
  "a puzzle's choice of side, with a hint": async (user) => {
    await openAfresh(user, 38);
    await user.press("Hint");
  },
  "a solved puzzle": async (user) => {
    await openAfresh(user, 15);
    await user.press("Subtract 5");
  },
  "a daily puzzle of several piles": (user) => user.open("#puzzle=2026-12-27"),
};

export const puzzlesDialogs = {
  "the idea of a puzzle": ["#puzzle=41", "The idea behind this puzzle"],
  "the question before clearing": ["#screen=puzzles", "Clear progress"],
};

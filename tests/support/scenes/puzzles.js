export const puzzlesScenes = {
  "the first puzzle": (user) => user.open("#screen=puzzles"),
  "a puzzle's slip": async (user) => {
    await user.open("#puzzle=13");
    await user.press("Subtract 3");
  },
  "a puzzle's choice of side, with a hint": async (user) => {
    await user.open("#puzzle=38");
    await user.press("Hint");
  },
  "a solved puzzle": async (user) => {
    await user.open("#puzzle=15");
    // A second visit finds it solved already.
    if (!(await user.status()).includes("Solved")) await user.press("Subtract 5");
  },
  "a daily puzzle of several piles": (user) => user.open("#puzzle=2026-12-27"),
};

export const puzzlesDialogs = {
  "the question before clearing": ["#screen=puzzles", "Clear progress"],
};

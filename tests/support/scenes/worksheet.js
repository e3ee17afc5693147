export const worksheetScenes = {
  "a checked worksheet": async (user) => {
    await user.open("#n=12&answers=hidden&to=30");
    for (const n of [1, 2, 24, 3]) {
      await user.cell(n).click();
      await user.press("Mark W");
    }
    await user.press("Check");
  },
};

export const worksheetDialogs = {
  "the teacher's settings": ["#answers=hidden", "Rules and range"],
  "the question before Reveal": ["#answers=hidden", "Reveal"],
};

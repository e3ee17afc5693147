export const lessonScenes = {
  "the lesson": (user) => user.open("#part=problem"),
  "the lesson's game tree, all open": async (user) => {
    await user.open("#part=tree");
    await user.field("Start from").selectOption("7");
    await user.press("Open all");
  },
  "the lesson's recursion, at a repeated call": async (user) => {
    await user.open("#part=recursion");
    await user.field("Start from").selectOption("15");
    await user.field("Step").fill("72");
  },
  "the lesson's folded tree": async (user) => {
    await user.open("#part=memo");
    await user.field("Start from").selectOption("9");
    await user.field("Fold the tree").check();
    // The repeats slide over the positions that they join before they fade.
    await user.page.evaluate(() => Promise.all(document.getAnimations().map((a) => a.finished)));
  },
  "the lesson's table, half filled, in Java": async (user) => {
    await user.open("#part=table");
    await user.field("Fill the table up to").selectOption("20");
    await user.field("Step").fill("60");
    await user.field("Language").selectOption("Java");
  },
  "the lesson's proof": async (user) => {
    await user.open("#part=proof");
    await user.unfold("Show the proof");
    await user.unfold("The code and the chart");
    await user.sees("n % 2");
  },
};

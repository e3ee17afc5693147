import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

pageTest("numbers are read as people type them, and a bad one costs nothing", async (user) => {
  await user.open();
  for (const typed of ["1,000", "10^3", "١٠٠٠"]) {
    await user.enter("Starting number", "7");
    await user.enter("Starting number", typed);
    assert.equal(await user.hash(), "#n=1000");
  }
  await user.play(8);
  const game = await user.hash();
  const causes = {
    2.5: /whole/,
    0: /at least 1/,
    "<i>12": /“<i>12”/,
    "": /empty/,
    "9007199254740993": /at most/,
    1: /no move/,
  };
  for (const [typed, cause] of Object.entries(causes)) {
    await user.enter("Starting number", typed);
    assert.match(await user.alert(), cause);
    assert.deepEqual(
      [await user.hash(), await user.field("Starting number").inputValue()],
      [game, typed],
    );
  }
});

pageTest("every option reaches the game", async (user) => {
  await user.open();
  await user.unfold("Opponent and rules");
  await user.field("Opponent").selectOption("medium");
  await user.field("Who starts").selectOption("computer");
  await user.field("Smallest divisor").fill("2");
  for (let count = 0; count < 3; count++) await user.press("Add a pile");
  assert.ok(await user.button("Add a pile").isDisabled());
  await user.field("Pile 4").fill("9");
  await user.press("New game");
  assert.equal(await user.hash(), "#n=20,12,12,9&opponent=medium&first=computer&min=2");
  await user.press("Random");
  assert.match(await user.hash(), /^#n=\d+,\d+,\d+,\d+&opponent=medium/);
  assert.doesNotMatch(await user.hash(), /20,12,12,9/);
});

pageTest("what cannot be solved is explained, and not started", async (user) => {
  await user.open("#n=4,6");
  await user.unfold("Opponent and rules");
  assert.ok(await user.page.getByLabel(/^Misère/).isDisabled());
  await user.sees("Misère is for one pile");
  await user.enter("Pile 2", "1000001");
  assert.match(await user.alert(), /each can be at most 1,000,000/);
  await user.press("Remove a pile");
  await user.field("Smallest divisor").fill("3");
  await user.enter("Starting number", "2e6");
  assert.match(await user.alert(), /solved only up to 1,000,000/);
  assert.equal(await user.hash(), "#n=4,6");
});

pageTest("a preset starts its game, and the rules sentence follows", async (user) => {
  await user.open();
  await user.unfold("Variants to try");
  await user.press("The wild one");
  assert.equal(await user.hash(), "#n=60&min=2&misere=1");
  await user.sees(/at least 2, .* whoever cannot move wins/);
});

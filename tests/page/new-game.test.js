import assert from "node:assert/strict";
import { pageTest, siteUrl } from "../support/page.js";

pageTest("numbers are read as people type them, and a bad one costs nothing", async (user) => {
  await user.open();
  for (const typed of ["1,000", "10^3", "١٠٠٠"]) {
    await user.enter("Starting number", "7");
    await user.enter("Starting number", typed);
    assert.equal(await user.hash(), "#n=1000");
  }
  await user.play(500);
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

pageTest("several numbers, apart, start several piles", async (user) => {
  await user.open();
  await user.enter("Starting number", "12,08,7");
  assert.match(await user.alert(), /For several piles, write 12, 18, 7/);
  await user.enter("Starting number", "12,18,7");
  assert.equal(await user.hash(), "#n=12,18,7");
});

pageTest(
  "Let the computer start holds for that number, and the dialog's choice for all",
  async (user) => {
    await user.open("#n=5&moves=1,1,1,1");
    await user.press("Let the computer start");
    await user.press("New game");
    assert.equal(await user.hash(), "#n=5&first=computer");
    await user.enter("Starting number", "36");
    assert.equal(await user.hash(), "#n=36");
    await user.press("Opponent and rules");
    await user.field("Who starts").selectOption("computer");
    await user.press("Start");
    await user.enter("Starting number", "40");
    assert.equal(await user.hash(), "#n=40&first=computer");
  },
);

pageTest("a loss offers an easier opponent, if there is one", async (user) => {
  await user.open("#n=4&moves=2,1");
  await user.press("Try an easier opponent");
  assert.equal(await user.hash(), "#n=4&opponent=easy");
  await user.play(2);
  await user.button("Review").waitFor();
  assert.equal(await user.page.getByRole("button", { name: /easier|Challenge/ }).count(), 0);
});

pageTest(
  "a win's challenge gives the start and the number of moves, and not the moves",
  async (user) => {
    await user.open("#n=6&opponent=medium&coach=1&moves=3,1,1");
    await user.press("Challenge a friend");
    await user.sees("Copied");
    assert.equal(
      await user.page.evaluate(() => navigator.clipboard.readText()),
      `Divisor Game: from 6, I beat the medium computer in 2 moves. Can you?\n${siteUrl}?#n=6&opponent=medium`,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("someone who has solved no puzzle is led to the first one", async (user) => {
  await user.open("#n=2&moves=1");
  await user.page.getByRole("link", { name: "Try the first puzzle" }).click();
  assert.equal(await user.hash(), "#puzzle=1");
});

pageTest("every option reaches the game", async (user) => {
  await user.open();
  await user.press("Opponent and rules");
  await user.field("Opponent").selectOption("medium");
  await user.field("Who starts").selectOption("computer");
  await user.field("Smallest divisor").fill("2");
  assert.deepEqual(await user.field("Piles").locator("option").allInnerTexts(), [..."1234"]);
  await user.field("Piles").selectOption("4");
  await user.field("Pile 4").fill("9");
  await user.press("Start");
  assert.equal(await user.hash(), "#n=20,12,18,9&opponent=medium&first=computer&min=2");
  await user.sees("medium computer");
  await user.press("Random");
  assert.match(await user.hash(), /^#n=\d+,\d+,\d+,\d+&opponent=medium/);
  assert.doesNotMatch(await user.hash(), /20,12,18,9/);
});

pageTest("options that are cancelled leave nothing behind", async (user) => {
  await user.open("#moves=5,3");
  await user.press("Opponent and rules");
  await user.press("Misère");
  await user.page.keyboard.press("Escape");
  await user.dialog.waitFor({ state: "detached" });
  await user.press("New game");
  assert.equal(await user.hash(), "#n=20");
  await user.press("Opponent and rules");
  assert.equal(await user.page.getByRole("switch", { name: /^Misère/ }).isChecked(), false);
});

pageTest("what cannot be solved is explained, and not started", async (user) => {
  await user.open("#n=4,6");
  await user.press("Opponent and rules");
  await user.page.getByRole("switch", { name: /^Misère/ }).check();
  await user.enter("Pile 2", "1000002");
  assert.match(await user.alert(), /is not known/);
  await user.field("Piles").selectOption("1");
  await user.field("Smallest divisor").fill("1000");
  await user.enter("Number", "2e6");
  assert.match(await user.alert(), /up to 1,000,000/);
  assert.equal(await user.hash(), "#n=4,6");
  await user.enter("Smallest divisor", "10");
  assert.equal(await user.hash(), "#n=2000000&min=10&misere=1");
});

pageTest("what was typed is what starts, whichever button follows", async (user) => {
  await user.open();
  await user.field("Starting number").fill("36");
  await user.press("Opponent and rules");
  await user.field("Opponent").selectOption("friend");
  await user.press("The wild one");
  await user.sees(/never all of it\. Subtract at least 2\. Whoever cannot move wins/);
  await user.press("Start");
  assert.equal(await user.hash(), "#n=36&opponent=friend&min=2&misere=1");
  await user.press("Undo");
  assert.equal(await user.field("Starting number").inputValue(), "20");
  await user.enter("Starting number", "36");
  await user.press("Undo");
  assert.equal(await user.field("Starting number").inputValue(), "20");
  await user.press("Opponent and rules");
  await user.press("Three piles");
  await user.press("Start");
  assert.equal(await user.hash(), "#n=20,12,18");
});

pageTest(
  "a long pile is whole in its field and on the board, and an iPhone can type a list",
  async (user) => {
    await user.open("#n=720720,720720,720720,720720");
    assert.equal(await user.field("Starting number").getAttribute("inputmode"), "text");
    await user.press("Opponent and rules");
    assert.ok(
      await user.field("Pile 4").evaluate((field) => field.scrollWidth <= field.clientWidth),
    );
    await user.open("#n=9007199254740881,4,4&min=2");
    const size = (number) => Number.parseFloat(getComputedStyle(number).fontSize);
    assert.ok((await user.page.locator(".number").first().evaluate(size)) >= 16);
  },
  { viewport: { width: 360, height: 640 } },
);

pageTest("a finished game leads to the other side of it, or to another number", async (user) => {
  await user.open("#n=2&first=computer&moves=1");
  await user.press("Go first this time");
  assert.equal(await user.hash(), "#n=2");
  await user.play(1);
  await user.press("Play another");
  assert.match(
    await user.hash(),
    /^#n=\d[13579]&first=computer$/,
    "the computer starts, and loses",
  );
});

// Each screen's main job, on a phone, by role and name. tests/page/ has the details.
import assert from "node:assert/strict";
import { axeViolations } from "../support/axe.js";
import { pageTest, siteUrl } from "../support/page.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };

pageTest(
  "the first screen has a board and a table, and no axe violation",
  async (user) => {
    await user.open();
    await user.button("Subtract 5").waitFor();
    await user.page.getByRole("gridcell", { name: /^20, wins/ }).waitFor();
    assert.deepEqual(await axeViolations(user.page), []);
  },
  { ...PHONE, realTime: true },
);

pageTest(
  "Play: a game is started, outlasts a reload, and is won",
  async (user) => {
    await user.open();
    await user.enter("Starting number", "6");
    await user.play(1);
    assert.match(await user.status(), /The computer took 1, leaving 4\./);
    await user.reload();
    assert.equal(await user.hash(), "#n=6&moves=1,1");
    await user.play(1);
    await user.play(1);
    assert.match(await user.status(), /You win/);
  },
  PHONE,
);

pageTest(
  "Puzzles: the first is solved and remembered, and leads to the next",
  async (user) => {
    await user.open();
    await user.goTo("Puzzles");
    await user.play(1);
    await user.play(1);
    assert.match(await user.status(), /Solved/);
    await user.press("Next puzzle");
    assert.equal(await user.hash(), "#puzzle=2");
    await user.open("#puzzle=2");
    await user.button("Puzzle 1, solved with no hint or slip").waitFor();
  },
  PHONE,
);

pageTest(
  "Worksheet and Results: a pupil marks, checks and hands in, and the teacher gets the score",
  async (user) => {
    const { page } = user;
    await user.open("#answers=hidden&to=12");
    await user.enter("Your name", "Zoë");
    for (const n of [2, 3]) {
      await user.cell(n).click();
      await user.press("Mark W");
    }
    await user.press("Check");
    await user.sees("1 right, 1 wrong");
    await user.press("Hand in");
    await user.press("Copy my result");
    await user.sees("Copied");
    const message = await page.evaluate(() => navigator.clipboard.readText());

    await page.evaluate(() => localStorage.clear());
    await user.open("#screen=results");
    await user.field("Paste results").fill(message);
    const table = page.getByRole("table", { name: "Class results" });
    assert.match(await table.getByRole("row", { name: /Zoë/ }).innerText(), /1 of 12/);
  },
  { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "Lesson: each part leads to the next, and the table fills step by step",
  async (user) => {
    const follow = (name) => user.page.getByRole("link", { name, exact: true }).click();
    await user.open();
    await user.goTo("Lesson");
    for (const part of ["The game tree", "Plain recursion", "Memoisation", "The table"]) {
      await follow(`Next: ${part}`);
    }
    await user.press("Forward");
    await user.press("Forward");
    await user.sees("x = 1 divides 2 and leaves 1, which is marked L.");
    await follow("Next: The proof");
    assert.equal(await user.hash(), "#part=proof");
  },
  PHONE,
);

pageTest(
  "the elements: a board on the page of examples plays",
  async (user) => {
    await user.page.goto(`${siteUrl}embed.html`);
    const board = user.page.locator("divisor-board").first();
    const [start] = await board.evaluate((element) => element.position);
    await board.getByRole("button", { name: "Subtract 1", exact: true }).click();
    assert.deepEqual(await board.evaluate((element) => element.position), [start - 1]);
  },
  PHONE,
);

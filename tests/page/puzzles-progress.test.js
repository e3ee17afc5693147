import assert from "node:assert/strict";
import { PUZZLE_RECORD } from "../../www/puzzles/progress.ts";
import { writeProgress } from "../../www/puzzles/progress-link.ts";
import { MemoryStorage, recordsOn } from "../support/memory.js";
import { pageTest } from "../support/page.js";

async function progress(user) {
  const items = await user.page.evaluate(() => ({ ...localStorage }));
  return recordsOn(new MemoryStorage(items)).all(PUZZLE_RECORD);
}

async function openWith(user, puzzles, hash) {
  await user.open();
  const text = JSON.stringify({ version: 1, puzzles });
  await user.page.evaluate((text) => localStorage.setItem("divisor-game", text), text);
  await user.open(hash);
}

async function today(user) {
  await user.page.locator(".today button").click();
  return (await user.hash()).replace("#puzzle=", "");
}

/** Follows the hints to the end. */
async function solve(user) {
  const marked = user.page.locator(".hinted");
  while (!(await user.status()).includes("Solved")) {
    while ((await marked.count()) === 0) await user.press("Hint");
    await marked.click();
    await user.wait();
  }
}

const TWO_DAYS = { "2026-12-23": { solved: 1 }, "2026-12-24": { solved: 1 } };

pageTest(
  "two tabs keep each other's work, share one puzzle's game, and are cleared together",
  async (user) => {
    await user.open("#puzzle=15");
    const other = await user.otherTab();
    await other.open("#puzzle=12");
    await other.play(1);
    await user.press("Subtract 5");
    await other.button("Puzzle 15, solved with no hint or slip").waitFor();
    await user.press("Puzzle 12");
    await user.press("Subtract 11");
    await other.sees("You took 11, leaving 11.");
    await user.wait();
    for (const tab of [user, other]) await tab.sees("The computer took 1, leaving 10.");
    assert.deepEqual(await progress(user), {
      12: { moves: "1,1,11,1" },
      15: { moves: "5", solved: 1 },
    });

    await user.press("Clear progress");
    await user.press("Cancel");
    await user.sees("1 of 42 solved");
    await user.press("Clear progress");
    await user.press("Erase progress");
    for (const tab of [user, other]) await tab.sees("0 of 42 solved");
    assert.equal(await other.status(), "The number is 24. Your turn: 5 moves left.");
    assert.deepEqual(await progress(user), {});
  },
);

pageTest(
  "progress goes to another phone by a link, opened or pasted, which says what it holds and asks",
  async (user) => {
    await openWith(
      user,
      { 1: { solved: 1 }, 2: { solved: 1, helped: 1 }, ...TWO_DAYS },
      "#puzzle=3",
    );
    await user.press("Copy my progress");
    const link = await user.page.evaluate(() => navigator.clipboard.readText());
    await user.page.evaluate(() => localStorage.clear());
    await user.open("", link);
    await user.sees("This link holds 2 solved puzzles of the ladder, 2 days and 3 stars.");
    await user.press("Cancel");
    assert.deepEqual(await user.saved(), {});
    await user.open("", link.slice(0, -2));
    assert.match(await user.alert(), /cut off or changed/);

    await user.open("", link);
    await user.paste(`?#progress=${writeProgress({ 1: { solved: 1 } })}`);
    await user.sees("This link holds 1 solved puzzle of the ladder, 0 days and 1 star.");
    await user.press("Add it");
    await user.sees("Added 1 solved puzzle of the ladder, 0 days and 1 star.");

    const field = user.field("Paste a progress link");
    await field.fill(link.slice(0, -2));
    await user.sees("cut off or changed");
    await field.fill("hello");
    await user.sees("That is not a progress link.");
    await field.fill(`My link: ${link} (from my phone)`);
    await user.press("Add it");
    await user.sees("Added 1 solved puzzle of the ladder, 2 days and 2 stars.");
    await user.sees("2 of 42 solved");
    await field.fill(link);
    await user.sees("Nothing to add");
    assert.equal(await user.button("Add it").count(), 0);
    await user.press("Close");

    await field.fill(`${link} and ${link.split("=")[0]}=${writeProgress({ 9: { solved: 1 } })}`);
    await user.press("Add it");
    await user.sees("Added 1 solved puzzle of the ladder, 0 days and 1 star.");
    await user.press("Clear progress");
    await user.press("Erase progress");
    await user.sees("0 of 42 solved");
    assert.equal(await user.page.getByText("Added").count(), 0);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "midnight brings a new puzzle, and leaves the one under way to be finished",
  async (user) => {
    await openWith(user, TWO_DAYS, "#screen=puzzles");
    assert.equal(await today(user), "2026-12-25");
    await user.sees(/^2 days in a row$/);
    await user.wait(61_000);
    await user.button("Puzzle of 26 December 2026").waitFor();
    await user.sees(/^0 days in a row$/);
    assert.equal(await user.hash(), "#puzzle=2026-12-25");
    await solve(user);
    await user.sees("3 days in a row");
    assert.equal(await today(user), "2026-12-26");
  },
  { time: "2026-12-25T23:59:00-08:00", timezoneId: "America/Los_Angeles" },
);

pageTest(
  "the date follows the time zone and the clock, and no day is lost",
  async (user) => {
    const session = await user.page.context().newCDPSession(user.page);
    const flyTo = async (timezoneId) => {
      await session.send("Emulation.setTimezoneOverride", { timezoneId });
      await user.wait();
    };
    const solved = { ...TWO_DAYS, "2026-12-25": { solved: 1 } };
    await openWith(user, solved, "#screen=puzzles");
    await flyTo("Pacific/Auckland");
    assert.equal(await today(user), "2026-12-25");
    await flyTo("Pacific/Honolulu");
    assert.equal(await today(user), "2026-12-24");
    await user.sees(/^3 days in a row$/);
    await user.page.clock.setSystemTime("2001-01-01T22:00:00Z");
    await user.wait();
    assert.equal(await today(user), "2001-01-01");
    await user.sees(/^0 days in a row$/);
    assert.deepEqual(await progress(user), solved);
  },
  { time: "2026-12-25T03:00:00Z" },
);

// What only a browser shows of saving: the events between tabs, and asking to keep the data.
import assert from "node:assert/strict";
import { writeProgress } from "../../www/puzzles/progress-link.ts";
import { fillStorage } from "../support/full-storage.js";
import { pageTest } from "../support/page.js";
import { hashOf, resultFor } from "../support/results.js";

/** Counts the calls of a method, in each page that loads from now on. */
async function countCalls({ page }, type, method) {
  await page.addInitScript(
    ([type, method]) => {
      if (location.href === "about:blank") return;
      const { prototype } = window[type];
      const original = prototype[method];
      window.calls = 0;
      prototype[method] = function (...values) {
        window.calls++;
        return original.apply(this, values);
      };
    },
    [type, method],
  );
  return () => page.evaluate(() => window.calls);
}

function makeProgressLink(days) {
  const dateOf = (day) => new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10);
  const dates = Array.from({ length: days }, (_, day) => dateOf(day));
  const solved = [...dates, "1"].map((id) => [id, { solved: 1 }]);
  return `#progress=${writeProgress(Object.fromEntries(solved))}`;
}

async function addResult(user, name) {
  await user.open(hashOf(resultFor(name)));
  await user.page.getByRole("button", { name: /^Add/ }).click();
}

pageTest("an idle tab reads only the records that another tab has changed", async (user) => {
  const idle = await user.otherTab();
  const countReads = await countCalls(idle, "Storage", "getItem");
  await idle.open("#puzzle=2");
  let before = await countReads();
  await user.open(makeProgressLink(360));
  await user.press("Add it");
  await idle.page.getByRole("button", { name: /^Puzzle 1, solved/ }).waitFor();
  await idle.page.waitForFunction((least) => window.calls >= least, before + 361);
  assert.ok((await countReads()) - before < 370);

  before = await countReads();
  await user.page.evaluate(() => localStorage.setItem("divisor-game/2/puzzles/3", '{"solved":1}'));
  await idle.page.getByRole("button", { name: /^Puzzle 3, solved/ }).waitFor();
  assert.equal((await countReads()) - before, 1);

  await user.page.evaluate(() => localStorage.clear());
  await idle.page.getByRole("button", { name: /^Puzzle 3, solved/ }).waitFor({ state: "detached" });
});

pageTest("a result that did not fit is saved as soon as another tab makes room", async (user) => {
  const LIST = "results/to=30";
  await addResult(user, "Ann");
  await fillStorage(user.page);
  await addResult(user, "Cy");
  const warning = user.page.getByRole("alert").filter({ hasText: "full" });
  await warning.waitFor();
  const other = await user.otherTab();
  await other.open();
  await other.page.evaluate((list) => localStorage.removeItem(`divisor-game/2/${list}`), LIST);
  await warning.waitFor({ state: "detached" });
  assert.deepEqual(Object.keys((await user.saved())[LIST]), [String(resultFor("Cy").id)]);
});

pageTest(
  "the browser is asked to keep a class's results, and not a player's work",
  async (user) => {
    const countAsked = await countCalls(user, "StorageManager", "persist");
    await user.open("#puzzle=2");
    await user.press("Hint");
    await user.goTo("Worksheet");
    assert.deepEqual([(await user.saved())["puzzles/2"].hints, await countAsked()], [1, 0]);
    await addResult(user, "Ann");
    assert.equal(await countAsked(), 1);
    await user.paste("#puzzle=2");
    await user.press("Hint");
    assert.equal(await countAsked(), 1);
  },
);

pageTest("the browser is asked to keep a sheet that an earlier visit saved", async (user) => {
  const countAsked = await countCalls(user, "StorageManager", "persist");
  await user.open();
  await user.page.evaluate(() => {
    const sheet = { id: 7, name: "Cy", marks: { 1: "L" }, first: {}, handIns: 0 };
    localStorage.setItem("divisor-game/2/sheets/to=30/7", JSON.stringify(sheet));
  });
  await user.reload();
  assert.equal(await countAsked(), 1);
});

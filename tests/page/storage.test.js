import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fillStorage } from "../support/full-storage.js";
import { pageTest } from "../support/page.js";

const SHEET = "#n=12&answers=hidden&to=30";

async function mark(user, n, letter = "W") {
  await user.cell(n).click();
  await user.press(`Mark ${letter}`);
  await user.sees(`${n}, marked ${letter}`);
}

async function openWith(user, key, text) {
  await user.open();
  await user.page.evaluate((item) => localStorage.setItem(...item), [key, text]);
  await user.open(SHEET);
}

pageTest("what 13be60d saved shows on every screen", async (user) => {
  const file = new URL("../support/released/saved-by-13be60d.json", import.meta.url);
  await openWith(user, "divisor-game", readFileSync(file, "utf8"));
  await user.press("A sheet with no name (3 marks)");
  await user.enter("Name", "Zoë");
  await user.sees("3, marked W, wrong");
  await user.sees("13, marked L");
  await user.goTo("Puzzles");
  assert.equal(await user.hash(), "#puzzle=26");
  await user.button("Puzzle 15, solved with no hint or slip").waitFor();
  await user.goTo("Lesson");
  assert.equal(await user.field("Step").inputValue(), "60");
});

pageTest("two tabs keep each other's work", async (user) => {
  const other = await user.otherTab();
  await user.open(SHEET);
  await other.open(SHEET);
  await user.enter("Your name", "Zoë");
  await mark(user, 2);
  await other.sees("2, blank");
  await other.press("Go on as Zoë");
  await other.sees("2, marked W");
  await mark(other, 14);
  await user.sees("14, marked W");

  // A page that Back restores from memory has had no `storage` events.
  await user.page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new Event("pageshow"));
  });
  await user.sees("14, blank");
});

pageTest(
  "full storage is reported, and the next mark is saved once there is room",
  async (user) => {
    await user.open(SHEET);
    await user.enter("Your name", "Zoë");
    await fillStorage(user.page);
    await mark(user, 2);
    assert.match(await user.alert(), /cannot be saved.*full/);
    await user.page.evaluate(() => localStorage.clear());
    await mark(user, 14);
    assert.equal(await user.page.getByRole("alert").count(), 0);
    await user.open(SHEET);
    await user.press("Go on as Zoë");
    await user.sees("2, marked W");
  },
);

pageTest(
  "refused storage stops nothing, and is mentioned for as long as work is not saved",
  async (user) => {
    await user.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    );
    await user.open();
    assert.equal(await user.page.getByRole("alert").count(), 0);
    await user.goTo("Worksheet");
    await user.enter("Your name", "Zoë");
    await mark(user, 2);
    assert.match(await user.alert(), /does not allow it/);
    await mark(user, 14);
    await user.goTo("Play");
    assert.match(await user.alert(), /does not allow it/);
  },
);

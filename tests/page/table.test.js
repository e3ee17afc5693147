import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "../support/page.js";
import { search } from "../support/search.js";

const names = (user) => user.grid.locator(".spoken").allTextContents();
const focused = (user) => user.page.locator(":focus > .spoken").textContent();

async function assertInView(user, n) {
  const [cell, grid] = [await user.cell(n).boundingBox(), await user.grid.boundingBox()];
  assert.ok(
    cell.y >= grid.y - 1 && cell.y + cell.height <= grid.y + grid.height + 1,
    `${n} is in view`,
  );
}

pageTest("cells follow the rules and mark the position and its moves", async (user) => {
  await user.open("#n=12&min=2&misere=1");
  const expected = Array.from({ length: 60 }, (_, index) => {
    const n = index + 1;
    const mark =
      n === 12 ? ", current position" : [10, 9, 8, 6].includes(n) ? ", one move away" : "";
    return `${n}, ${search([n], { minDivisor: 2, misere: true }).wins ? "wins" : "loses"}${mark}`;
  });
  assert.deepEqual(await names(user), expected);
  assert.equal(await user.cell(4).locator("b").innerText(), "L");
  assert.deepEqual(await user.field("Show").locator("option").allInnerTexts(), [
    "Win or lose",
    "Remoteness",
  ]);
  await user.sees("Grundy values are off");
});

pageTest("it shows remoteness or Grundy values, and for several piles their XOR", async (user) => {
  await user.open();
  await user.field("Show").selectOption("remoteness");
  assert.equal(await user.cell(17).locator("b").innerText(), "10");
  await user.field("Show").selectOption("grundy");
  assert.equal(await user.cell(48).locator("b").innerText(), "4");
  await user.open("#n=12,18,7");
  await user.sees("2 XOR 1 XOR 0 = 3");
  assert.ok((await names(user)).every((name) => /^\d+, Grundy value \d/.test(name)));
});

pageTest(
  "a million cells scroll to the very end with few drawn, however narrow",
  async (user) => {
    for (const columns of [10, 1]) {
      await user.open(`#to=1000000&columns=${columns}`);
      await user.grid.hover();
      await user.page.mouse.wheel(0, 1e8);
      await assertInView(user, 1000000);
      assert.ok((await names(user)).length < 250);
      await user.enter("Go to", "654,321");
      await assertInView(user, 654321);
      assert.equal(await focused(user), "654321, loses");
    }
  },
  { realTime: true },
);

pageTest("it follows the game, or says that the game is beyond it", async (user) => {
  await user.open("#n=5000");
  await assertInView(user, 5000);
  await user.press("Subtract 2500");
  await user.sees("2500, wins, current position");
  await assertInView(user, 2500);
  await user.enter("Starting number", "3e6");
  await user.sees("The game is at 3,000,000, beyond this table");
});

pageTest("it follows the pile that moved, a wider range and a pasted link", async (user) => {
  await user.open("#n=12,500&opponent=friend");
  await user.press("Subtract 250 from pile 2");
  await user.sees("250, Grundy value 1, current position");
  await assertInView(user, 250);
  await user.cell(250).click();
  await user.paste("#n=900&to=60");
  await user.sees("beyond this table");
  await user.unfold("Range, columns");
  await user.press("Reset size");
  await assertInView(user, 900);
});

pageTest("range and columns can be set, and cells keep at least 24 px", async (user) => {
  await user.open();
  await user.unfold("Range, columns");
  await user.enter("Last position", "1000001");
  assert.match(await user.alert(), /at most 1,000,000/);
  await user.enter("Last position", "100");
  await user.enter("Columns", "7");
  assert.equal(await user.hash(), "#n=20&to=100&columns=7");
  assert.equal((await user.cell(8).boundingBox()).x, (await user.cell(1).boundingBox()).x);
  await user.enter("Columns", "100");
  await user.sees("100 do not fit");
  assert.ok((await user.cell(1).boundingBox()).width >= 24);
});

pageTest("the grid is one tab stop with arrow keys, and a chosen cell says why", async (user) => {
  await user.open();
  await user.field("Hide answers").focus();
  for (const key of ["Tab", "ArrowUp", "ArrowLeft", "Enter"]) await user.page.keyboard.press(key);
  await user.sees("9 loses: 8 and 6 both win.");
  assert.deepEqual(await user.page.locator(".cell.linked small").allInnerTexts(), ["6", "8"]);
  await user.page.keyboard.press("Control+End");
  assert.equal(await focused(user), "60, wins");
  await user.page.keyboard.press("Tab");
  assert.equal(
    await user.page.evaluate(() => document.activeElement.textContent),
    "Play from here",
  );
  await user.press("Look at 6");
  await user.sees("6 wins: subtract 3 and leave 3, which loses.");
  await user.press("Play from here");
  assert.equal(await user.hash(), "#n=6");
});

pageTest("the plot has labelled axes and a text alternative", async (user) => {
  await user.open("#to=20");
  await user.unfold("Plot of remoteness");
  for (const text of ["Position n", "Remoteness (moves)", "highest at 17, where it is 10"])
    await user.sees(text);
});

async function downloadedRows(user, hash) {
  await user.open(hash);
  await user.unfold("Range, columns");
  const [download] = await Promise.all([
    user.page.waitForEvent("download"),
    user.press("Download CSV"),
  ]);
  return readFileSync(await download.path(), "utf8")
    .split("\r\n")
    .slice(0, -1);
}

pageTest(
  "the CSV holds the whole range, and a worksheet's holds no answer",
  async (user) => {
    const rows = await downloadedRows(user, "#to=1000000");
    assert.deepEqual(
      [rows.length, rows[0], rows[1], rows.at(-1)],
      [1_000_001, "n,result,remoteness,grundy", "1,lose,0,0", "1000000,win,97,6"],
    );
    assert.deepEqual(await downloadedRows(user, "#to=2&misere=1"), [
      "n,result,remoteness",
      "1,win,0",
      "2,lose,1",
    ]);
    assert.deepEqual(await downloadedRows(user, "#to=2&answers=hidden"), ["n,result", "1,", "2,"]);
  },
  { realTime: true },
);

import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

pageTest("pupils mark, check and reveal", async (user) => {
  await user.open("#to=12");
  await user.field("Hide answers").check();
  assert.equal(await user.hash(), "#n=20&answers=hidden&to=12");
  await user.cell(2).click();
  await user.cell(3).click();
  for (const key of ["ArrowRight", "w", "ArrowRight", "l", "ArrowRight", "l", "Delete"])
    await user.page.keyboard.press(key);
  await user.sees("4 marked, 8 cells still blank.");
  await user.press("Check");
  await user.sees("3 right, 1 wrong, 8 cells still blank.");
  assert.equal(await user.cell(3).locator(".spoken").textContent(), "3, marked W, wrong");
  assert.equal(await user.cell(6).locator(".spoken").textContent(), "6, blank");
  await user.cell(2).click();
  await user.enter("Go to", "500");
  assert.match(await user.alert(), /at most 12/);
  await user.sees("3 right, 1 wrong, 8 cells still blank.");
  await user.press("Reveal");
  assert.equal(await user.cell(6).locator(".spoken").textContent(), "6, wins");
});

pageTest(
  "hiding answers leaves no range behind, and marks do not outlive their link",
  async (user) => {
    await user.open();
    await user.field("Hide answers").check();
    await user.press("Reveal");
    assert.equal(await user.hash(), "#n=20");
    await user.field("Hide answers").check();
    await user.cell(5).click();
    await user.paste("#answers=hidden&to=40");
    await user.sees("0 marked, 40 cells still blank.");
  },
);

pageTest("a worksheet's table is the same whatever its answers are", async (user) => {
  const tableUnder = async (rules) => {
    await user.open(`#n=12&answers=hidden${rules}`);
    await user.cell(1).click();
    await user.cell(2).click();
    await user.unfold("Range, columns");
    await user.sees("Download CSV");
    return user.page.getByRole("region", { name: "Win/lose table" }).innerHTML();
  };
  // Misère has the same moves as the classic game, and other answers at 1 and 2.
  assert.equal(await tableUnder(""), await tableUnder("&misere=1"));
});

pageTest("nothing else on the page gives an answer away", async (user) => {
  const spoilers =
    /then wins?|gave the win|perfect play|\d,? (wins|loses)|\b(even|odd|parity)\b|remoteness|XOR|Grundy value \d/i;
  for (const game of ["#n=6&moves=1,1", "#n=6&moves=2,1,1,1", "#n=4,6"]) {
    await user.open(game);
    await user.field("Coach").check();
    await user.button("Hint").click({ force: true });
    await user.cell(6).click();
    for (const summary of await user.page.locator("summary").all()) await summary.click();
    assert.match(await user.page.content(), spoilers);
    await user.field("Hide answers").check();
    assert.equal(spoilers.exec(await user.page.content())?.[0], undefined);
    assert.ok((await user.button("Hint").isDisabled()) && (await user.field("Coach").isDisabled()));
  }
});

pageTest("a print is one clean sheet of up to 200 cells, blank or filled", async (user) => {
  for (const [answers, filled] of [
    ["", "LW".repeat(100)],
    ["&answers=hidden&columns=6", ""],
  ]) {
    await user.page.emulateMedia({ media: "screen" });
    await user.open(`#to=5000${answers}`);
    await user.page.emulateMedia({ media: "print" });
    const cells = user.page.getByRole("listitem");
    assert.deepEqual([await cells.count(), await user.page.getByRole("button").count()], [200, 0]);
    assert.equal((await cells.locator("b").allInnerTexts()).join(""), filled);
    for (const format of ["A4", "Letter"]) {
      const pdf = await user.page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
  }
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { pageTest } from "../support/page.js";
import { assertInSight } from "../support/sight.js";

const SHEET = "#n=12&answers=hidden&to=30";
const nameOf = (user, n) => user.cell(n).locator(".spoken").textContent();

async function start(user, link = SHEET) {
  await user.open(link);
  await user.enter("Your name", "Zoë");
  await user.ready();
}

async function mark(user, n, letter) {
  await user.cell(n).click();
  await user.press(`Mark ${letter}`);
}

pageTest("pupils mark and check, and Reveal asks first and keeps their work", async (user) => {
  await start(user, "#answers=hidden&to=12");
  await mark(user, 2, "W");
  await mark(user, 3, "W");
  await user.cell(3).click();
  for (const key of ["ArrowRight", "w", "ArrowRight", "L", "ArrowRight", "l", "Delete"])
    await user.page.keyboard.press(key);
  await user.sees("4 marked, 8 cells still blank.");
  await user.press("Check");
  await user.sees("3 right, 1 wrong, 8 cells still blank.");
  assert.equal(await nameOf(user, 6), "6, blank");
  await user.cell(3).click();
  assert.equal(await nameOf(user, 3), "3, marked W, wrong");
  const ground = await user.cell(3).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const [red, , blue] = ground.match(/\d+/g).map(Number);
  assert.ok(red > 2 * blue, "a wrong cell stays red while it is chosen");

  assert.equal(await user.page.getByText("For the teacher", { exact: true }).count(), 0);
  await user.press("Not Zoë?");
  await user.unfold("For the teacher");
  await user.press("Reveal");
  await user.press("Cancel");
  assert.equal(await nameOf(user, 6), "6, blank");
  await user.press("Reveal");
  await user.press("Show the answers");
  await user.page.locator(".cell:focus").waitFor();
  await assertInSight(user.cell(1));
  await user.reload();
  assert.deepEqual([await nameOf(user, 3), await nameOf(user, 6)], ["3, loses", "6, wins"]);
  await user.press("Go on as Zoë");
  assert.equal(await nameOf(user, 6), "6, blank");
  await user.sees("3 right, 1 wrong, 8 cells still blank.");
});

pageTest("the same link in the same tab leads to the cover, with the focus kept", async (user) => {
  await start(user);
  await user.page.locator("#sheet-title:focus").waitFor();
  await user.paste(SHEET);
  await user.press("Go on as Zoë");
  await user.press("Hand in");
  await user.page.keyboard.press("Escape");
  await user.page.locator("#sheet-title:focus").waitFor();
  assert.equal(await user.field("Your name").inputValue(), "");
});

pageTest("looking at a cell shows all of its moves, and changes no mark", async (user) => {
  await start(user);
  await mark(user, 24, "W");
  await user.cell(24).dblclick();
  await user.cell(24).press("Enter");
  assert.equal(await nameOf(user, 24), "24, marked W");
  assert.deepEqual(
    (await user.page.locator(".cell.reachable small").allInnerTexts()).map(Number),
    [12, 16, 18, 20, 21, 22, 23],
  );
  await user.sees("From 24 a move leaves 23, 22, 21, 20, 18, 16 or 12.");
});

pageTest("the W and L keys work on a keyboard whose letters are not Latin", async (user) => {
  await start(user);
  await user.cell(5).click();
  await user.cell(5).dispatchEvent("keydown", { key: "ц", code: "KeyW" });
  assert.equal(await nameOf(user, 5), "5, marked W");
  // French keyboards have Z in that place.
  await user.cell(5).dispatchEvent("keydown", { key: "д", code: "KeyL" });
  await user.cell(5).dispatchEvent("keydown", { key: "z", code: "KeyW" });
  assert.equal(await nameOf(user, 5), "5, marked L");
});

pageTest(
  "W and L work before the grid has the focus, and a row under the buttons comes out at a tap",
  async (user) => {
    await user.open("#answers=hidden&to=100");
    await user.field("Your name").pressSequentially("Will");
    await user.field("Your name").press("Enter");
    await user.sees("Will’s sheet");
    assert.equal(await nameOf(user, 1), "1, blank");
    await user.page.keyboard.press("l");
    assert.equal(await nameOf(user, 1), "1, marked L");

    const buttons = user.page.locator(".marking");
    for (const scrollsGrid of [false, true]) {
      await user.grid.evaluate((grid, scrollsGrid) => {
        const band = document.querySelector(".over-grid").offsetHeight;
        const top = scrollY + grid.getBoundingClientRect().top - band;
        scrollTo(0, scrollsGrid ? top - 50 : top + 22);
        grid.scrollTop = scrollsGrid ? 22 : 0;
      }, scrollsGrid);
      const before = await user.cell(2).boundingBox();
      await user.page.touchscreen.tap(before.x + 20, before.y + before.height - 8);
      await user.sees("From 2 a move");
      const [cell, band] = [await user.cell(2).boundingBox(), await buttons.boundingBox()];
      assert.ok(cell.y >= band.y + band.height, `the grid scrolls: ${scrollsGrid}`);
      await user.cell(20).click();
    }
  },
  { viewport: { width: 390, height: 664 }, hasTouch: true },
);

pageTest("marks belong to their worksheet, outlive the visit, and go at Clear", async (user) => {
  await start(user);
  await mark(user, 13, "L");
  await user.paste("#answers=hidden&to=40");
  await user.enter("Your name", "Zoë");
  await user.sees("0 marked, 40 cells still blank.");
  await user.open("#answers=hidden&min=2");
  await user.page.getByRole("link", { name: "Classic, 1 to 30: 1 sheet" }).click();
  await user.press("Go on as Zoë");
  await user.sees("13, marked L");
  await user.press("Clear");
  await user.press("Clear the sheet");
  assert.equal(await nameOf(user, 13), "13, blank");
});

pageTest("trying a number on the board leaves the range and its marks", async (user) => {
  await start(user, "#n=200&answers=hidden");
  await user.enter("Go to", "500");
  assert.match(await user.alert(), /at most 200/);
  await user.enter("Go to", "90");
  await user.press("Mark W");
  await user.enter("Go to", "12");
  await user.press("Try 12 on the board");
  await user.play(3);
  assert.equal(await user.hash(), "#n=12&answers=hidden&to=200&moves=3,1");
  await user.sees("1 marked, 199 cells still blank.");
});

pageTest(
  "on a phone, the board comes into view with a number that has a move",
  async (user) => {
    await user.open(SHEET);
    await user.button("Try 2 on the board").waitFor();
    await user.cell(9).click();
    await user.button("Try 9 on the board").dispatchEvent("click");
    await assertInSight(user.button("Subtract 3"));
  },
  { viewport: { width: 390, height: 720 } },
);

pageTest("from a file, the pupils' link comes with a warning", async (user) => {
  await user.open(SHEET, pathToFileURL(join(root, "www/dist/index.html")).href);
  await user.unfold("For the teacher");
  await user.sees("This link opens only on this computer.");
});

pageTest(
  "a worksheet too long for a link says so first, and still shows its result",
  async (user) => {
    await user.open("#answers=hidden&to=500");
    assert.equal(await user.page.getByText("cannot send it").count(), 0);
    await user.open("#answers=hidden&to=501");
    await assertInSight(user.page.getByText("cannot send it. A link holds at most 500 numbers"));
    await user.unfold("For the teacher");
    await user.sees("A printed sheet or key holds only the numbers 1 to 200.");
    await user.enter("Your name", " ");
    assert.equal(await user.alert(), "Type your name first.");
    await user.enter("Your name", "Zoë");
    await mark(user, 2, "W");
    await user.press("Hand in");
    assert.match(await user.dialog.innerText(), /First try\s+1 of 501/);
    assert.equal(await user.button("Copy my result").count(), 0);
  },
);

pageTest(
  "the teacher sets rules and range in one place, and copies a link with no moves",
  async (user) => {
    await user.open(`${SHEET}&moves=3,3`);
    assert.equal(await user.button("Rules and range").count(), 0);
    await user.unfold("For the teacher");
    await user.press("Copy the pupils’ link");
    await user.sees("Copied");
    assert.ok(
      (await user.page.evaluate(() => navigator.clipboard.readText())).endsWith(`${SHEET}&lang=en`),
    );
    await user.field("Class").fill("a".repeat(31));
    assert.match(await user.alert(), /at most 30 characters/);
    await user.field("Class").fill("");
    await user.press("Rules and range");
    await user.enter("Smallest divisor", "16");
    assert.match(await user.alert(), /No number up to 30 has a move/);
    await user.field("Smallest divisor").fill("2");
    await user.field("Last position").fill("40");
    await user.enter("Columns", "8");
    assert.equal(await user.hash(), "#n=24&min=2&answers=hidden&to=40&columns=8");
    await user.sees("No ones, 1 to 40");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a worksheet's table is the same whatever its answers are", async (user) => {
  const tableUnder = async (rules) => {
    await start(user, `#n=12&answers=hidden${rules}`);
    await mark(user, 1, "W");
    await mark(user, 2, "W");
    return user.page.locator(".grid-room").innerHTML();
  };
  // Misère has the same moves as the classic game, and other answers at 1 and 2.
  assert.equal(await tableUnder(""), await tableUnder("&misere=1"));
});

pageTest("Undo is there only while it can act, and hands the keyboard on", async (user) => {
  await user.open("#n=12&answers=hidden");
  assert.equal(await user.button("Undo").count(), 0);
  await user.play(3);
  await user.button("Undo").press("Enter");
  await user.page.locator(":focus[aria-label='Subtract 1']").waitFor();
  assert.equal(await user.button("Undo").count(), 0);
});

pageTest("beyond its worked example, nothing gives an answer away or is disabled", async (user) => {
  const spoilers =
    /then wins?|gave the win|perfect play|\b(?![12]\b)\d+,? (wins|loses)|\b(even|odd|parity)\b|remoteness|XOR|Grundy value \d/i;
  for (const game of ["#n=6&moves=1,1", "#n=6&moves=2,1,1,1", "#n=4,6"]) {
    await user.open(`${game}&coach=1`);
    assert.match(await user.page.content(), spoilers);
    await user.open(`${game}&coach=1&answers=hidden`);
    for (const isCover of [true, false]) {
      if (!isCover) await user.enter("Your name", game);
      await user.cell(6).click();
      assert.equal(spoilers.exec(await user.page.content())?.[0], undefined);
      assert.equal(await user.page.locator("[aria-disabled], :disabled").count(), 0);
    }
  }
});

pageTest("a phone is told not to correct a name", async (user) => {
  await user.open("#answers=hidden");
  assert.equal(await user.field("Your name").getAttribute("autocorrect"), "off");
});

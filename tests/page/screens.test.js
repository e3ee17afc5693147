import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

async function travel(user, direction, hash) {
  await user.page.evaluate((steps) => history.go(steps), direction === "back" ? -1 : 1);
  await user.page.waitForURL((url) => url.hash === hash);
}

pageTest("each screen has its own address and title", async (user) => {
  await user.open();
  const places = new Set();
  for (const screen of await user.page.getByRole("navigation").getByRole("link").allInnerTexts()) {
    await user.goTo(screen);
    const [hash, title] = [await user.hash(), await user.page.title()];
    assert.ok(title.startsWith(screen.replace(/s$/, "")), title);
    await user.open(hash);
    assert.equal(await user.page.locator("header [aria-current=page]").innerText(), screen);
    places.add(hash);
  }
  assert.ok(places.size === 4);
});

pageTest("Back and Forward move between screens and games, not between moves", async (user) => {
  await user.open();
  await user.play(5);
  await user.goTo("Worksheet");
  await user.goTo("Play");
  await user.play(3);
  await user.enter("Starting number", "36");
  await user.play(9);

  await travel(user, "back", "#n=20&moves=5,3,3,1");
  await travel(user, "back", "#n=12&answers=hidden&to=30");
  await travel(user, "back", "#n=20&moves=5,3,3,1");
  await travel(user, "forward", "#n=12&answers=hidden&to=30");
  await travel(user, "forward", "#n=20&moves=5,3,3,1");
  await user.page.goForward();
  await user.sees("You took 9, leaving 27.");
});

pageTest("leaving a screen, and a reload elsewhere, lose nothing", async (user) => {
  await user.open("#moves=5,3,1,1");
  await user.press("Undo");
  await user.field("Coach").check();
  await user.field("Show").selectOption("remoteness");
  await user.cell(9).click();
  await user.goTo("Lesson");
  await user.reload();
  await user.goTo("Play");
  assert.equal(await user.hash(), "#n=20&show=remoteness&coach=1&moves=5,3");
  await user.sees("9 loses: its moves leave");
  await user.press("Redo");
  assert.match(await user.hash(), /moves=5,3,1,1$/);
});

pageTest("Back closes a dialog that belongs to the game it leaves", async (user) => {
  await user.open();
  await user.enter("Starting number", "36");
  await user.press("Opponent and rules");
  await travel(user, "back", "#n=20");
  await user.dialog.waitFor({ state: "detached" });
});

pageTest("an address that is no link keeps the game, and a query is read once", async (user) => {
  await user.open("#moves=5,3");
  await user.paste("#section-2");
  await user.page.waitForURL(/#n=20&moves=5,3$/);
  await user.open("?n=12&answers=hidden");
  await user.goTo("Play");
  await user.reload();
  assert.match(user.page.url(), /dist\/#n=20&table=hidden$/);
});

async function assertOnFirstScreen(user, locators) {
  const { height } = user.page.viewportSize();
  for (const locator of locators) {
    const box = await locator.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= height, `${locator} at ${box.y}`);
  }
}

pageTest(
  "what matters is on the first screen of a phone, and of a laptop",
  async (user) => {
    const board = user.page.getByRole("group", { name: "Board" });
    for (const hash of ["", "#n=60&min=2&misere=1&coach=1", "#n=12,18,24,7", "#opponent=friend"]) {
      await user.open(hash);
      const [start, options] = [user.button("New game"), user.button("Opponent and rules")];
      await assertOnFirstScreen(user, [board, start, options, user.cell(1)]);
    }
    await user.page.setViewportSize({ width: 390, height: 720 });
    await user.open("#n=12&answers=hidden&to=30");
    for (const name of ["Ann", "Ben", "Cy", "Dee"]) {
      await user.page.evaluate(() => scrollTo(0, 0));
      await assertOnFirstScreen(user, [user.button("Start"), user.cell(1)]);
      await user.enter("Your name", name);
      if (name !== "Dee") await user.press(`Not ${name}?`);
    }
    await assertOnFirstScreen(user, [user.grid, user.button("Mark L"), user.button("Check")]);
    await user.page.setViewportSize({ width: 1280, height: 720 });
    await user.open();
    await assertOnFirstScreen(user, [board, user.button("Hint"), user.grid]);
  },
  { viewport: { width: 390, height: 664 }, hasTouch: true },
);

pageTest(
  "on the smallest phones the turn, the numbers and the moves need no scrolling",
  async (user) => {
    for (const [width, height] of [
      [360, 560],
      [375, 553],
      [667, 375],
    ]) {
      await user.page.setViewportSize({ width, height });
      for (const hash of [
        "",
        "#n=12,18,24,7",
        "#puzzle=1",
        "#puzzle=37",
        "#puzzle=38",
        "#puzzle=2026-12-27",
      ]) {
        await user.open(hash);
        const parts = await user.page
          .locator(".board :is(strong, .number, li, .actions button):visible")
          .all();
        assert.ok(parts.length > 3);
        await assertOnFirstScreen(user, parts);
      }
    }
  },
);

pageTest("from 640 px up the header is one row", async (user) => {
  await user.open();
  for (const width of [640, 667, 740]) {
    await user.page.setViewportSize({ width, height: 720 });
    assert.ok((await user.page.getByRole("banner").boundingBox()).height < 60, `${width}`);
  }
});

pageTest("the link to Puzzles follows another tab", async (user) => {
  await user.open();
  const other = await user.otherTab();
  await other.open("#puzzle=15");
  await other.press("Subtract 5");
  await user.page.locator("nav a[href='#puzzle=16']").waitFor();
});

pageTest(
  "a dialog that is opened again at once outlasts the old one's close event",
  async (user) => {
    await user.open();
    await user.press("QR code of this page");
    await user.dialog.evaluate(async (old) => {
      const closed = new Promise((resolve) => old.addEventListener("close", resolve));
      const opener = old.previousElementSibling;
      old.querySelector("button").click();
      // The page is drawn in a microtask, and the event comes in a later task.
      await null;
      opener.click();
      await closed;
    });
    assert.equal(await user.dialog.count(), 1);
  },
);

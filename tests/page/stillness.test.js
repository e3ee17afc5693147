import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";
import { SEED, seededRandom } from "../support/random.js";
import { SCENES } from "../support/scenes/index.js";
import { assertInSight, nameOfWindow, useWindow, WINDOWS } from "../support/sight.js";

const DOUBLE_TAPS = 8;
const TOUCH = { hasTouch: true, reducedMotion: "reduce" };
/** These scroll the page on purpose, to what they bring up. */
const BRINGS_INTO_VIEW =
  /^(Hint|Hand in|Not |Go on |Play from here|Look at|New game|Random|Go$|Try |Puzzle )/;

/** Runs in the page: notes each control that a tap really works. */
function watchTaps() {
  window.print = () => {};
  window.worked = [];
  // A select would open the browser's own menu, and other links lead out of the page.
  window.CONTROLS =
    ":is(header, main) :is(a[href^='#'], button, summary, input, [role=gridcell], [role=treeitem])";
  // A tap on a slider makes no click.
  for (const type of ["click", "input"])
    addEventListener(type, ({ target }) => window.worked.push(target.closest(window.CONTROLS)));
}

/** Runs in the page: scrolls somewhere, and picks a point on a control that is in sight. */
function aim([scroll, which, across, down]) {
  scrollTo(0, scroll * (document.documentElement.scrollHeight - innerHeight));
  const points = [...document.querySelectorAll(window.CONTROLS)].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width * (0.2 + 0.6 * across), top + height * (0.2 + 0.6 * down)];
    const isMet = document.elementFromPoint(x, y)?.closest(window.CONTROLS) === control;
    return isMet ? [{ control, x, y, left, top }] : [];
  });
  // Cells are many, and would otherwise take nearly every tap.
  const cells = points.filter(({ control }) => control.matches(".cell"));
  const choices = [...points.filter((point) => !cells.includes(point)), ...cells.slice(-3)];
  window.aimed = choices[Math.floor(which * choices.length)];
  window.worked = [];
  return window.aimed && { x: window.aimed.x, y: window.aimed.y, title: document.title };
}

/** Long text can fill the window, and under an open dialog nothing can be met. */
async function aimSomewhere(page, random) {
  for (let tries = 0; tries < 10; tries++) {
    const point = await page.evaluate(aim, Array.from({ length: 4 }, random));
    if (point) return point;
  }
}

/** Runs in the page. */
function outcome() {
  const { control, left, top } = window.aimed;
  const nameOf = (element) => element.ariaLabel ?? element.textContent;
  const now = control.getBoundingClientRect();
  return {
    name: nameOf(control),
    others: window.worked.filter((worked) => worked && worked !== control).map(nameOf),
    wasWorked: window.worked.length > 0,
    moved: control.isConnected ? Math.hypot(now.left - left, now.top - top) : 0,
    title: document.title,
  };
}

for (const [index, [name, reach]] of Object.entries(SCENES).entries()) {
  pageTest(
    `${name}: a double tap never works another control, and what is tapped stays put`,
    async (user) => {
      const { page } = user;
      await page.addInitScript(watchTaps);
      let worked = 0;
      for (const window of WINDOWS) {
        const random = seededRandom(1000 * SEED + 10 * index + WINDOWS.indexOf(window));
        await useWindow(user, window);
        await reach(user);
        for (let count = 0; count < DOUBLE_TAPS; count++) {
          await user.settle(800);
          const point = await aimSomewhere(page, random);
          if (!point) continue;
          await page.touchscreen.tap(point.x, point.y);
          await user.settle(150);
          await page.touchscreen.tap(point.x, point.y);
          const { name, others, moved, wasWorked, title } = await page.evaluate(outcome);
          const where = `“${name}” at ${nameOfWindow(window)}`;
          assert.deepEqual(others, [], where);
          const isElsewhere = title !== point.title;
          if (!isElsewhere && !BRINGS_INTO_VIEW.test(name))
            assert.ok(moved <= 1, `${where} moved ${moved}`);
          if (isElsewhere) await reach(user);
          worked += wasWorked;
        }
        await page.evaluate(() => localStorage.clear());
      }
      assert.ok(worked > (WINDOWS.length * DOUBLE_TAPS) / 2, `only ${worked} taps met a control`);
    },
    TOUCH,
  );
}

async function doubleTap(user, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  for (const pause of [150, 600]) {
    await user.page.touchscreen.tap(x + width / 2, y + height / 2);
    await user.settle(pause);
  }
}

pageTest(
  "a double tap starts one game, which Undo takes back, and ends one without starting the next",
  async (user) => {
    await useWindow(user, WINDOWS[1]);
    for (const name of ["New game", "Random"]) {
      await user.open("#n=20&moves=5,3");
      await user.field("Starting number").fill("36");
      await doubleTap(user, user.button(name));
      assert.doesNotMatch(await user.hash(), /moves/);
      await user.press("Undo");
      assert.equal(await user.hash(), "#n=20&moves=5,3");
    }
    await user.open("#n=4&moves=1,1");
    await doubleTap(user, user.button("Subtract 1"));
    assert.deepEqual([await user.hash(), await user.dialog.count()], ["#n=4&moves=1,1,1", 0]);
    await user.open("#n=4&moves=2,1");
    await doubleTap(user, user.button("Retry the mistake"));
    assert.equal(await user.hash(), "#n=4");
  },
  TOUCH,
);

pageTest(
  "a second tap is dropped even where the phone moves it to a control nearby",
  async (user) => {
    await useWindow(user, WINDOWS[3]);
    // With no clipboard, Copy link opens a dialog.
    await user.page.addInitScript(() => delete Navigator.prototype.clipboard);
    await user.open();
    await user.press("Copy link");
    const close = await user.button("Close").boundingBox();
    const cell = await user.page.locator(".cell").last().boundingBox();
    // Whatever the typeface, the grid is to end just where Close begins.
    const gap = close.y - (cell.y + cell.height);
    await user.grid.evaluate(
      (grid, down) => grid.style.setProperty("translate", `0 ${down}px`),
      gap,
    );
    for (const pause of [600, 150]) {
      await user.settle(pause);
      await user.page.touchscreen.tap(close.x + close.width / 2, close.y + 5);
    }
    assert.deepEqual(
      [await user.dialog.count(), await user.grid.locator("[aria-selected=true]").count()],
      [0, 0],
    );
  },
  TOUCH,
);

pageTest(
  "a hint, a cell's reason and an error come up in sight",
  async (user) => {
    const windows = [...WINDOWS, { width: 720, height: 340, text: 1 }];
    for (const window of windows) {
      const where = nameOfWindow(window);
      await useWindow(user, window);
      for (const hash of ["#n=720720", "#n=12,18,7"]) {
        await user.open(hash);
        await user.press("Hint");
        // Large text leaves no room for all of the board.
        const parts = window.text > 1 ? [] : [".hinted", ".status strong"];
        for (const part of [".foot p", ...parts])
          await assertInSight(user.page.locator(part), where);
      }
      await user.open();
      for (const n of [9, 24]) {
        await user.cell(n).click();
        await assertInSight(user.page.locator(".pane", { hasText: new RegExp(`^${n} `) }), where);
      }
      await user.enter("Starting number", "x");
      await assertInSight(user.page.getByRole("alert"), where);
    }
  },
  TOUCH,
);

pageTest(
  "choosing a cell does not scroll a page whose grid is half out of the window",
  async (user) => {
    await useWindow(user, WINDOWS[1]);
    await user.open("#answers=hidden&to=60");
    await user.enter("Your name", "Zoë");
    await user.cell(13).evaluate((cell) => cell.scrollIntoView());
    const before = await user.cell(55).boundingBox();
    await doubleTap(user, user.cell(55));
    await user.sees("From 55");
    await user.page.screenshot();
    assert.deepEqual(await user.cell(55).boundingBox(), before);
  },
  TOUCH,
);

pageTest(
  "a cell that the grid's edge cuts off stays under the finger",
  async (user) => {
    await useWindow(user, WINDOWS[4]);
    for (const hash of ["#n=2", "#answers=hidden"]) {
      await user.open(hash);
      await user.grid.evaluate((grid) => grid.scrollIntoView({ block: "end" }));
      const { x, y, height } = await user.grid.boundingBox();
      await user.page.touchscreen.tap(x + 20, y + height - 8);
      await user.settle(100);
      const cell = await user.page.getByRole("gridcell", { selected: true }).boundingBox();
      assert.ok(cell.y + cell.height > y + height + 1, hash);
    }
  },
  TOUCH,
);

pageTest(
  "what a move costs comes up in sight on a short screen",
  async (user) => {
    await useWindow(user, { width: 375, height: 600, text: 1 });
    await user.open("#puzzle=12");
    await user.button("Subtract 3").dispatchEvent("click");
    await assertInSight(user.page.getByText(/You can still win, but/).last());
  },
  TOUCH,
);

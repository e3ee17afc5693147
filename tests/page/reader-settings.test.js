// The page under its readers' own settings: translation, colours, text size and zoom.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../scripts/chromium.js";
import { root } from "../../scripts/shell.js";
import { pageTest } from "../support/page.js";
import { SEED, seededRandom, seedPages } from "../support/random.js";
import { SCENES } from "../support/scenes/index.js";
import { textLayoutFaults } from "../support/text-layout.js";

const PRESSES = 20;

/** Runs in the page: does what a browser's translation does, but leaves the words as they are. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest("[translate=no], font")) continue;
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

/** Runs in the page. */
function pressSomething(draw) {
  const controls = (
    document.querySelector("dialog") ?? document.querySelector("main")
  ).querySelectorAll(
    "button, summary, a[href^='#'], [role=switch], [role=treeitem], [role=row]:nth-child(2) > *",
  );
  // These finish in the browser's own time, as a hidden button's dialog closes, so two walks would differ.
  const usable = [...controls].filter(
    (control) =>
      control.checkVisibility() && !/^(Copy|Send|Share|Download)/.test(control.textContent),
  );
  usable[Math.floor(draw * usable.length)]?.click();
}

for (const [index, [name, reach]] of Object.entries(SCENES).entries()) {
  pageTest(`${name}: translated text goes on changing, and code is left alone`, async (user) => {
    const { page } = user;
    await page.addInitScript("window.print = () => {};");
    async function textsAlong(beforeEachPress) {
      const random = seededRandom(1000 * SEED + index);
      const texts = [];
      await reach(user);
      // A grid is drawn a task late, and its cells are among the controls to press.
      await user.settle(0);
      for (let count = 0; count < PRESSES; count++) {
        await page.evaluate(beforeEachPress);
        await page.evaluate(pressSomething, random());
        await user.settle(800);
        texts.push(await page.locator("main").textContent());
      }
      assert.equal(await page.locator(":is(code, .number, .amount) font").count(), 0);
      await page.evaluate(() => localStorage.clear());
      return texts;
    }
    const plain = await textsAlong(() => {});
    for (const [step, text] of (await textsAlong(translate)).entries())
      assert.equal(text, plain[step]);
  });
}

pageTest("a translated page follows a link to other rules", async (user) => {
  await user.open();
  await user.page.evaluate(translate);
  await user.paste("#misere=1");
  await user.sees("whoever cannot move wins");
});

const styleOf = (locator, property) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], property);

pageTest(
  "under forced colours a chosen cell, a hinted move and the counters still show",
  async (user) => {
    await user.open();
    await user.cell(9).click();
    await user.press("Hint");
    const differ = async (a, b, property) =>
      assert.notEqual(await styleOf(a, property), await styleOf(b, property));
    await differ(user.cell(9), user.cell(11), "backgroundColor");
    await differ(user.button("Subtract 5"), user.button("Subtract 1"), "backgroundColor");
    const ink = await styleOf(user.page.locator(".number"), "color");
    assert.equal(await styleOf(user.page.locator(".counter circle"), "fill"), ink);
  },
  { forcedColors: "active" },
);

pageTest("the table's text follows the reader's size, and grows on a projector", async (user) => {
  const size = async () => {
    await user.open();
    return Number.parseFloat(await styleOf(user.cell(1).locator("small"), "fontSize"));
  };
  const plain = await size();
  await user.page.setViewportSize({ width: 1920, height: 1080 });
  assert.ok((await size()) >= 1.25 * plain);
  await user.scaleText(2);
  assert.equal(await size(), 2 * plain);
});

test("at a device scale of 4.5 the longest table still reaches its end", async (context) => {
  const browser = await launchChromium(["--force-device-scale-factor=4.5"]);
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: null });
  await seedPages(page);
  await page.goto(`${pathToFileURL(join(root, "www/dist/index.html"))}#to=1000000&columns=5`);
  assert.equal(await page.evaluate(() => devicePixelRatio), 4.5);
  await page.getByRole("grid").evaluate((grid) => grid.scrollTo(0, 1e9));
  await page.getByRole("gridcell", { name: /^1000000,/ }).waitFor();
});

test("a minimum font size makes the moves larger, and nothing overlaps", async (context) => {
  const browser = await launchChromium(["--blink-settings=minimumFontSize=20"]);
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  for (const hash of ["#n=36&coach=1", "#n=12,20,8&coach=1"]) {
    await page.goto(pathToFileURL(join(root, "www/dist/index.html")) + hash);
    await page.getByRole("grid").waitFor();
    await page.evaluate(() => document.fonts.ready);
    assert.deepEqual(await page.evaluate(textLayoutFaults), [], hash);
    assert.ok((await page.locator(".move").first().boundingBox()).height > 50);
  }
});

pageTest("on a right-to-left page, the die is clear of the starting number", async (user) => {
  await user.open();
  await user.page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  const field = await user.field("Starting number").boundingBox();
  assert.ok((await user.button("Random").boundingBox()).x > field.x + field.width / 2);
});

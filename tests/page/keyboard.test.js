import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";
import { SEED, seededRandom } from "../support/random.js";
import { DIALOGS, SCENES } from "../support/scenes/index.js";
import { assertInSight, isInSight, nameOfWindow, useWindow, WINDOWS } from "../support/sight.js";

const KEYS_IN_A_WALK = 45;
const WITH_SHORT = [
  ...WINDOWS,
  { width: 1366, height: 650, text: 1 },
  { width: 844, height: 340, text: 1 },
];

/** Runs in the page. */
function describeFocus() {
  // They run on real time.
  for (const animation of document.getAnimations()) animation.finish();
  const focused = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  const stops = [...(focused.closest("dialog") ?? document).querySelectorAll("*")].filter(
    (element) => element.tabIndex >= 0 && element.checkVisibility({ visibilityProperty: true }),
  );
  const kinds = {
    grid: "[role=gridcell], [role=treeitem]",
    // Not those that lead out of the page.
    pressable: "button, summary, [role=switch], main a",
  };
  return {
    html: focused.cloneNode().outerHTML + focused.textContent.slice(0, 30),
    isLost: focused === document.body,
    hasRing: outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2,
    isSeen: window.isInSight(focused),
    kind: Object.keys(kinds).find((kind) => focused.matches(kinds[kind])),
    isLast: stops.every(
      (stop) => !(focused.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING),
    ),
    inDialog: focused.closest("dialog") !== null,
  };
}

function nextKey({ kind, isLast, inDialog }, random) {
  const pick = (...keys) => keys[Math.floor(random() * keys.length)];
  if (kind === "grid" && random() < 0.8) {
    return pick("ArrowDown", "ArrowUp", "ArrowRight", "PageDown", "PageUp", "End", "Enter");
  }
  if (kind === "pressable" && random() < 0.35) return "Space";
  if (isLast) return inDialog ? "Escape" : null;
  return "Tab";
}

for (const [index, [name, reach]] of Object.entries({ ...SCENES, ...DIALOGS }).entries()) {
  pageTest(
    `${name}: after any key the focus is kept, ringed and in sight`,
    async (user) => {
      const { page } = user;
      await page.addInitScript(`window.isInSight = ${isInSight}; window.print = () => {};`);
      for (const window of WITH_SHORT) {
        const random = seededRandom(1000 * SEED + 10 * index + WITH_SHORT.indexOf(window));
        await useWindow(user, window);
        await reach(user);
        if ((await user.dialog.count()) === 0) await page.locator("header a").last().focus();
        const pressed = [];
        for (let key = "Tab"; key && pressed.length < KEYS_IN_A_WALK; ) {
          await page.keyboard.press(key);
          if (key !== "Tab") await user.settle(800);
          const focus = await page.evaluate(describeFocus);
          pressed.push(`${key} → ${focus.html}`);
          const trail = `${nameOfWindow(window)}:\n${pressed.slice(-4).join("\n")}`;
          assert.ok(!focus.isLost, `lost at ${trail}`);
          assert.ok(focus.isSeen, `out of sight at ${trail}`);
          assert.ok(focus.hasRing, `no ring at ${trail}`);
          key = nextKey(focus, random);
          // Space on a link only scrolls.
          if (key === "Space" && focus.html.startsWith("<a ")) key = "Enter";
        }
        assert.ok(pressed.length > 3);
        await page.evaluate(() => localStorage.clear());
      }
    },
    { reducedMotion: "reduce" },
  );
}

const focusedName = (user) =>
  user.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

pageTest(
  "after each reply the keyboard rests on a move, and a held key plays only one",
  async (user) => {
    const { keyboard } = user.page;
    await user.open();
    await user.enter("Starting number", "6");
    await user.settle(0);
    for (let count = 0; count < 3; count++) {
      assert.equal(await focusedName(user), "Subtract 1");
      await keyboard.down("Enter");
      await user.settle(1000);
    }
    await keyboard.up("Enter");
    assert.equal(await user.hash(), "#n=6&moves=1,1");
    for (const key of ["Space", "Enter"]) {
      await keyboard.press(key);
      await user.settle(1000);
    }
    assert.match(await user.status(), /You win\.$/);
    assert.equal(await focusedName(user), "Win in fewer moves");
  },
);

pageTest(
  "a reply that takes a pile's last move sends the keyboard to another pile",
  async (user) => {
    await user.open("#n=3,3");
    await user.button("Subtract 1 from pile 1").press("Enter");
    await user.settle(1000);
    assert.deepEqual(
      [await user.hash(), await focusedName(user)],
      ["#n=3,3&moves=1:1,1:1", "Subtract 1 from pile 2"],
    );
  },
);

pageTest("Next puzzle leaves the keyboard on a move", async (user) => {
  await user.open("#puzzle=15");
  await user.button("Subtract 5").press("Enter");
  assert.equal(await focusedName(user), "Next puzzle");
  await user.page.keyboard.press("Enter");
  assert.deepEqual([await user.hash(), await focusedName(user)], ["#puzzle=16", "Subtract 2"]);
});

pageTest("a dialog that makes the page longer gives the focus back in sight", async (user) => {
  for (const [width, height] of [
    [1280, 720],
    [1366, 650],
    [390, 720],
  ]) {
    await user.page.setViewportSize({ width, height });
    await user.open();
    await user.unfold("Losers, range");
    await user.button("Range and columns").press("Enter");
    await user.enter("Last position", "200");
    await user.field("Go to").waitFor();
    await user.settle(100);
    assert.equal(await focusedName(user), "Range and columns");
    const { y, height: tall } = await user.button("Range and columns").boundingBox();
    assert.ok(y >= 0 && y + tall <= height, `${width}: ${y}`);
  }
});

pageTest(
  "Back leaves the focus in sight, and no control hides under a long notice",
  async (user) => {
    const { page } = user;
    await user.open("#puzzle=3");
    await page.getByRole("link", { name: "Lesson" }).press("Enter");
    await page.getByRole("slider").focus();
    await page.keyboard.press("ArrowRight");
    await page.goBack();
    await user.settle(100);
    await assertInSight(page.locator(":focus"));

    await page.setViewportSize({ width: 320, height: 568 });
    await user.open("#n=abc&min=x");
    await user.button("Dismiss").focus();
    for (let stop = 0; stop < 18; stop++) {
      await page.keyboard.press("Tab");
      await assertInSight(page.locator(":focus"), `at stop ${stop}`);
    }
  },
  { viewport: { width: 568, height: 320 } },
);

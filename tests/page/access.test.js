import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTest } from "../support/page.js";

async function unfoldAll(user) {
  const folded = user.page.locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
}

const STATES = {
  "the first screen": (user) => user.open(),
  "everything unfolded, with coach, hint and an error": async (user) => {
    await user.open("#n=12&to=500");
    await unfoldAll(user);
    await user.field("Coach").check();
    await user.press("Hint");
    await user.cell(12).click();
    await user.enter("Or type a divisor", "5");
  },
  "a finished game from a damaged link": (user) => user.open(`#n=30&moves=2,${Array(28).fill(1)}`),
  "the largest moves, coached": async (user) => {
    await user.open("#n=8086598962041600&to=1000000");
    await user.field("Coach").check();
    await user.enter("Go to", "999999");
  },
  "four piles": async (user) => {
    await user.open("#n=720720,60,7,1&opponent=friend");
    await user.unfold("Opponent and rules");
  },
  "a checked worksheet": async (user) => {
    await user.open("#answers=hidden");
    for (const n of [1, 2, 3, 3, 4]) await user.cell(n).click();
    await user.press("Check");
  },
};

function smallTargets() {
  return [...document.querySelectorAll("button, input, select, summary, a, [role=gridcell]")]
    .filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return Math.min(width, height) < 43.99;
    })
    .map((element) => element.outerHTML);
}

// 640 px is a 1280 px window at 200% zoom.
const SCREENS = [
  [320, "light"],
  [320, "dark"],
  [640, "dark"],
  [1280, "light"],
];

for (const [name, reach] of Object.entries(STATES)) {
  pageTest(
    `${name}: no axe violation, small target or sideways scroll`,
    async (user) => {
      await reach(user);
      await user.page.evaluate(axe.source);
      for (const [width, colorScheme] of SCREENS) {
        await user.page.setViewportSize({ width, height: 800 });
        await user.page.emulateMedia({ colorScheme });
        const { violations } = await user.page.evaluate(() => window.axe.run({ preload: false }));
        const found = violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        );
        assert.deepEqual(found, [], `${width} px, ${colorScheme}`);
        assert.deepEqual(await user.page.evaluate(smallTargets), [], `${width} px`);
        assert.ok(
          await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          `${width} px`,
        );
      }
    },
    { realTime: true, reducedMotion: "reduce" },
  );
}

pageTest("a whole game by keyboard, with the focus never leaving the board", async (user) => {
  await user.open("#n=6");
  const onBoard = () => user.page.evaluate(() => document.activeElement.closest(".board") !== null);
  for (let turn = 0; turn < 3; turn++) {
    await user.page.keyboard.press("Tab");
    await user.page.keyboard.press("Enter");
    assert.ok(await onBoard());
    await user.wait();
    assert.ok(await onBoard());
  }
  assert.match(await user.status(), /You win\.$/);
});

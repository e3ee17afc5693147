import assert from "node:assert/strict";
import { axeViolations } from "../support/axe.js";
import { pageTest } from "../support/page.js";
import { DIALOGS, SCENES } from "../support/scenes/index.js";
import { useWindow } from "../support/sight.js";
import { textLayoutFaults } from "../support/text-layout.js";

function smallTargets() {
  return [...document.querySelectorAll("button, input, select, summary, a, [role=gridcell]")]
    .filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.99;
    })
    .map((element) => element.outerHTML);
}

const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));

// 640 px is a 1280 px window at 200% zoom.
const SETTINGS = [
  [320, "light", 1],
  [320, "dark", 2],
  [640, "dark", 1],
  [1280, "light", 1],
];

for (const [name, reach] of Object.entries({ ...SCENES, ...DIALOGS })) {
  pageTest(
    `${name}: no axe violation, small target, spoilt text or sideways scroll`,
    async (user) => {
      const { page } = user;
      await reach(user);
      for (const [width, colorScheme, text] of SETTINGS) {
        const setting = `${width} px, ${colorScheme}, ${text * 100}% text`;
        await useWindow(user, { width, height: 800, text });
        await page.emulateMedia({ colorScheme });
        await page.evaluate(twoFrames);
        assert.deepEqual(await axeViolations(page), [], setting);
        assert.deepEqual(await page.evaluate(smallTargets), [], setting);
        assert.deepEqual(await page.evaluate(textLayoutFaults), [], setting);
        const fits = () => document.documentElement.scrollWidth <= innerWidth;
        assert.ok(await page.evaluate(fits), setting);
      }
    },
    { realTime: true, reducedMotion: "reduce" },
  );
}

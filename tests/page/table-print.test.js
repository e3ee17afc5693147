import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";
import { textLayoutFaults } from "../support/text-layout.js";

/** The numbers whose printed value lies nearer to another cell's number. */
function findStrayValues() {
  const measureAll = (tag) =>
    [...document.querySelectorAll(`.print-grid ${tag}`)].map((element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      const { x, y, width, height } = text.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const numbers = measureAll("small");
  return measureAll("b").flatMap((value, own) => {
    const distances = numbers.map(({ x, y }) => Math.hypot(x - value.x, y - value.y));
    return distances[own] > Math.min(...distances) ? [own + 1] : [];
  });
}

pageTest(
  "on paper, each cell's value is nearest to its own number, and clear of it",
  async (user) => {
    const wide = [10, 11, 12, 13, 14, 16, 20].map((columns) => `#to=200&columns=${columns}`);
    const sheets = [...wide, ...wide.map((hash) => `${hash}&show=remoteness`)];
    await user.open();
    await user.page.emulateMedia({ media: "print" });
    for (const hash of ["#to=40", "#to=12&columns=1", "#to=100&columns=5", ...sheets]) {
      await user.paste(hash);
      await user.settle(0);
      const cells = user.page.locator(".print-grid li");
      assert.equal(await cells.count(), Number(/\d+/.exec(hash)));
      assert.deepEqual(await user.page.evaluate(findStrayValues), [], hash);
      assert.deepEqual(await user.page.evaluate(textLayoutFaults), [], hash);
    }
  },
  // The width inside an A4 sheet's margins.
  { viewport: { width: 687, height: 1000 } },
);

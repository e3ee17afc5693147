import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

pageTest(
  "a link to another screen opens at its top, and the proof's link shows the table",
  async (user) => {
    await user.open("#part=proof");
    await user.unfold("Show the proof");
    await user.page.getByRole("link", { name: "Open the table with no ones" }).click();
    await user.page.waitForFunction(() => {
      const cell = document.querySelector("[role=gridcell]")?.getBoundingClientRect();
      return cell && cell.top >= 0 && cell.bottom <= innerHeight;
    });

    await user.open("#n=2&moves=1");
    await user.page.locator(".board a[href^='#']").evaluate((link) => {
      scrollTo(0, 100);
      link.click();
    });
    await user.page.locator("header [aria-current]", { hasText: "Puzzles" }).waitFor();
    assert.equal(await user.page.evaluate(() => scrollY), 0);
  },
  { viewport: { width: 844, height: 390 }, realTime: true },
);

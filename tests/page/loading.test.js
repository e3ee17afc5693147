import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { pageTest } from "../support/page.js";

const dist = join(root, "www", "dist");

pageTest(
  "the first screen has the rules, the board, the start field and the table",
  async (user) => {
    await user.open();
    assert.equal(await user.status(), "The number is 20. Your turn.");
    const parts = [
      user.page.getByText("whoever cannot move loses").first(),
      user.button("Subtract 10"),
      user.field("Starting number"),
      user.grid,
    ];
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= 900);
    }
    assert.equal(await user.cell(20).getAttribute("aria-current"), "true");
  },
);

pageTest(
  "it plays from a double-clicked index.html, in real time",
  async (user) => {
    await user.open("", pathToFileURL(join(dist, "index.html")).href);
    await user.press("Subtract 5");
    await user.sees("The computer took 3");
    assert.equal(await user.hash(), "#n=20&moves=5,3");
  },
  { realTime: true, serviceWorkers: "allow" },
);

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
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

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);

test("the site, without the script for other sites, is within 125 KB gzipped", () => {
  const size = gzipped(readdirSync(dist).filter((file) => file !== "elements.global.js"));
  assert.ok(size <= 125_000, `${size} bytes`);
});

test("the icons are under 5 KB together", () => {
  const { icons } = JSON.parse(readFileSync(join(dist, "manifest.json"), "utf8"));
  const size = icons.reduce((sum, { src }) => sum + readFileSync(join(dist, src)).length, 0);
  assert.ok(size < 5000, `${size} bytes`);
});

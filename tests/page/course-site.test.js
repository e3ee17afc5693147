import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { hostedTest } from "../support/hosted.js";

const [FRAME] = readFileSync(join(root, "docs/hosting.md"), "utf8").match(/<iframe[^>]+>/);

hostedTest("in the manual's frame, a contest opens in a tab that works", async ({ page, host }) => {
  const site = await host(join(root, "www/dist"));
  // A stand-in answers for the contest, so no request leaves this computer.
  const body = '<form action="/sent"><button>Send</button></form>';
  await page
    .context()
    .route(/^https:/, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.setContent(
    `${FRAME.replace(/src="[^"]+"/, `src="${site.url}#part=problem"`)}</iframe>`,
  );
  const [contest] = await Promise.all([
    page.context().waitForEvent("page"),
    page.frameLocator("iframe").getByRole("link", { name: "on LeetCode" }).first().click(),
  ]);
  await contest.getByRole("button", { name: "Send" }).click();
  await contest.waitForURL(/sent/);
  assert.equal(new URL(contest.url()).host, "leetcode.com");
});

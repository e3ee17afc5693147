import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";

// Served from one folder up, so every test also shows that the site works from a sub-path.
const server = await serve(join(root, "www"));
const siteUrl = `${server.url}dist/`;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

/** The page as a user meets it: by role and name. Its clock moves only in `wait`. */
function asUser(page) {
  const user = {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }),
    field: (label) => page.getByLabel(label, { exact: true }),
    cell: (n) => page.getByRole("gridcell", { name: new RegExp(`^${n},`) }),
    grid: page.getByRole("grid", { name: "Win/lose table" }),
    press: (name) => user.button(name).click(),
    unfold: (summary) => page.locator("summary", { hasText: summary }).click(),
    status: async () => (await page.getByRole("status").first().innerText()).replace(/\s+/g, " "),
    alert: () => page.getByRole("alert").innerText(),
    hash: () => page.evaluate(() => location.hash),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    wait: (ms = 1000) => page.clock.runFor(ms),
    async enter(label, text) {
      await user.field(label).fill(text);
      await user.field(label).press("Enter");
    },
    async open(hash = "", url = siteUrl) {
      await page.goto("about:blank");
      await page.goto(url + hash);
      await user.grid.waitFor();
    },
    paste: (hash) => page.goto(siteUrl + hash),
    /** Makes a move and lets the computer reply. */
    async play(subtract) {
      await user.press(`Subtract ${subtract}`);
      await user.wait();
    },
  };
  return user;
}

/** A browser test, which also fails on anything in the console or a request to another host. */
export function pageTest(name, run, { realTime = false, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      ...options,
    });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("request", (request) => {
      if (!request.url().startsWith(siteUrl) && !/^(file|blob):/.test(request.url()))
        complaints.push(request.url());
    });
    if (!realTime) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
    }
    try {
      await run(asUser(page));
    } finally {
      await context.close();
    }
    assert.deepEqual(complaints, []);
  });
}

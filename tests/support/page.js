// For tests of the site as a user meets it, on a well-behaved host.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { waitForNextTask } from "../../www/controls/next-task.ts";
import { hostedTest } from "./hosted.js";
import { seedPages } from "./random.js";

// Served from one folder up, so every test also shows that the site works from a sub-path.
const server = await serve(join(root, "www"));
export const siteUrl = `${server.url}dist/`;
after(server.close);
/** Takes the host down for the rest of the test file. */
export const stopHost = server.close;

const PREFIX = "divisor-game/2/";

/** The page as a user meets it: by role and name. Its clock moves only in `wait`. */
function asUser(page, complaints) {
  const user = {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }),
    field: (label) => page.getByLabel(label, { exact: true }),
    cell: (n) => page.getByRole("gridcell", { name: new RegExp(`^${n},`) }),
    grid: page.getByRole("grid", { name: "Win/lose table" }),
    dialog: page.getByRole("dialog"),
    press: (name) => user.button(name).click(),
    goTo: (screen) =>
      page.getByRole("navigation").first().getByRole("link", { name: screen }).click(),
    unfold: (summary) => page.locator("summary", { hasText: summary }).click(),
    status: async () => (await page.getByRole("status").first().innerText()).replace(/\s+/g, " "),
    alert: () => page.getByRole("alert").innerText(),
    hash: () => page.evaluate(() => location.hash),
    /** The device's records, by their keys without the prefix: "puzzles/7". */
    async saved() {
      const items = await page.evaluate(() => Object.entries(localStorage));
      const records = items.filter(([key]) => key.startsWith(PREFIX));
      return Object.fromEntries(
        records.map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)]),
      );
    },
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    wait: (ms = 1000) => page.clock.runFor(ms),
    /** Lets `ms` pass, and the work that the page has put off to its next task. */
    async settle(ms) {
      await page.clock.runFor(ms);
      await page.evaluate(waitForNextTask);
    },
    async enter(label, text) {
      await user.field(label).fill(text);
      await user.field(label).press("Enter");
    },
    async open(hash = "", url = siteUrl) {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(url + hash);
      await user.ready();
    },
    async reload() {
      await page.reload();
      await user.ready();
    },
    async ready() {
      await page.locator("main").waitFor();
      await page.waitForSelector(".table-to-come", { state: "detached" });
      await page.evaluate(() => document.fonts.ready);
    },
    paste: (hash) => page.goto(siteUrl + hash),
    /** Makes a move and lets the computer reply. */
    async play(subtract) {
      await user.press(`Subtract ${subtract}`);
      await user.wait();
    },
    /** The reader's own text size, as the browser's settings have it: 2 is 200%. */
    async scaleText(factor) {
      const session = await page.context().newCDPSession(page);
      const fontSizes = { standard: 16 * factor, fixed: 13 * factor };
      await session.send("Page.setFontSizes", { fontSizes });
    },
    /** The same visitor in a second tab, with the same storage and clock. */
    otherTab: async () => asUser(await page.context().newPage(), complaints),
    /** Another visitor, with their own storage. Their context is closed with this one's. */
    async otherVisitor(options) {
      const context = await page
        .context()
        .browser()
        .newContext({ serviceWorkers: "block", ...options });
      page.context().on("close", () => context.close().catch(() => {}));
      await seedPages(context);
      collectComplaints(context, complaints);
      return asUser(await context.newPage(), complaints);
    },
  };
  return user;
}

/** Collects whatever reaches the console, and each request to another host. */
function collectComplaints(context, complaints) {
  context.on("console", (message) => {
    // Playwright itself announces each worker that it blocks.
    if (message.text() !== "Service Worker registration blocked by Playwright")
      complaints.push(message.text());
  });
  context.on("weberror", (failure) => complaints.push(String(failure.error())));
  context.on("request", (request) => {
    if (!request.url().startsWith(siteUrl) && !/^(file|blob):/.test(request.url()))
      complaints.push(request.url());
  });
}

/**
 * A test that gives `run` a new user, and fails on any complaint. The clock is stopped at `time`,
 * unless `realTime` is set. Other options are those of Playwright's `newContext`.
 */
export function pageTest(name, run, { realTime = false, time = 60_000, ...options } = {}) {
  async function runAsUser({ page }) {
    const complaints = [];
    collectComplaints(page.context(), complaints);
    if (!realTime) {
      const now = new Date(time).getTime();
      await page.clock.install({ time: now - 60_000 });
      await page.clock.pauseAt(now);
    }
    await run(asUser(page, complaints));
    await page.context().close();
    assert.deepEqual(complaints, []);
  }
  hostedTest(name, runAsUser, { serviceWorkers: "block", ...options });
}

// One browser for a file's tests, and a new visitor for each. `pageTest` in page.js builds on this.
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { seedPages } from "./random.js";

const browser = await launchChromium();
after(() => browser.close());

/** Gives `run` a new visitor's page, and a `serve` whose servers stop with the test. */
export function hostedTest(name, run, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      ...options,
    });
    t.after(() => context.close());
    context.setDefaultTimeout(15_000);
    await seedPages(context);
    async function host(folder, settings) {
      const server = await serve(folder, settings);
      t.after(server.close);
      return server;
    }
    await run({ page: await context.newPage(), host, t });
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits until the game's status says something. */
export const hearStatus = (page, hasText) =>
  page.getByRole("status").first().filter({ hasText }).waitFor({ state: "attached" });

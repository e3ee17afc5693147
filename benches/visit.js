// Times a visit to the page, in a real browser.

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Step */
/** @typedef {{ blocked: number, move: number }} Timings in ms, and 0 where none was seen */

/** Long enough for the computer's reply. */
const SETTLE_MS = 1200;
/** How many times slower its CPU is taken to be. */
export const CHEAP_PHONE = 6;

const MOVE = "button[aria-label^=Subtract]";

/** @type {Step} */
export const move = (page) => page.locator(MOVE).first().click();

/**
 * By text, since a search by role would itself block the page.
 * @type {(text: string) => Step}
 */
export const press = (text) => (page) =>
  page.locator(`:is(a, button, label, summary):has-text("${text}")`).first().click();

/**
 * Runs in the page: notes the longest task, and the time from a move's click to its frame.
 * @param {string} moveSelector
 */
function watch(moveSelector) {
  const timings = { blocked: 0, move: 0 };
  Object.assign(window, { timings });
  new PerformanceObserver((tasks) => {
    timings.blocked = Math.max(timings.blocked, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask", buffered: true });
  addEventListener(
    "click",
    ({ target, timeStamp }) => {
      if (!(target instanceof Element && target.closest(moveSelector))) return;
      requestAnimationFrame(() =>
        setTimeout(() => Object.assign(timings, { move: performance.now() - timeStamp })),
      );
    },
    true,
  );
}

/**
 * Keeps the browser's own start-up out of the first visit.
 * @param {Browser} browser
 */
export const warmUp = async (browser) => (await browser.newPage()).waitForTimeout(3 * SETTLE_MS);

/**
 * Opens `url` as a new visitor, and takes the steps.
 * @param {Browser} browser
 * @param {string} url
 * @param {Step[]} steps
 * @param {number} slowdown of the CPU
 * @returns {Promise<{ loading: Timings, whole: Timings }>}
 */
export async function timeVisit(browser, url, steps, slowdown) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watch, MOVE);
  // The start of a new window would compete with the page.
  await page.waitForTimeout(SETTLE_MS);
  const afterEachStep = [];
  for (const step of [() => page.goto(url), ...steps]) {
    await step(page);
    await page.waitForTimeout(SETTLE_MS * Math.sqrt(slowdown));
    afterEachStep.push(await page.evaluate(() => Reflect.get(window, "timings")));
  }
  await page.close();
  return { loading: afterEachStep[0], whole: afterEachStep.at(-1) };
}

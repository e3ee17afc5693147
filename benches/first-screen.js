// The first screen's speed, as medians, and beside that of another release if one is given.
import { launchChromium } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";
import { figure, median, printTable } from "./measure.js";
import { CHEAP_PHONE, move, press, timeVisit, warmUp } from "./visit.js";

const SLOWER = `CPU ${CHEAP_PHONE}× slower`;

/**
 * @param {import("./visit.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Record<string, number>>}
 */
async function sample(browser, url) {
  const slow = await timeVisit(browser, url, [move, press("Opponent")], CHEAP_PHONE);
  const plain = await timeVisit(browser, url, [move], 1);
  return {
    [`longest block while loading, ${SLOWER}`]: slow.loading.blocked,
    [`longest block with a move and the options, ${SLOWER}`]: slow.whole.blocked,
    "a move shows in": plain.whole.move,
    [`a move shows in, ${SLOWER}`]: slow.whole.move,
  };
}

/** @param {number[]} times */
const summary = (times) =>
  `${figure(median(times))} ms (${figure(Math.min(...times))} to ${figure(Math.max(...times))})`;

/**
 * @param {string[]} sites the folder of this release's site, and perhaps of another's
 * @param {number} loads of each
 */
export async function benchFirstScreen(sites, loads) {
  const servers = await Promise.all(sites.map((site) => serve(site)));
  const releases = servers.map(({ url }) => ({
    url,
    samples: /** @type {Record<string, number>[]} */ ([]),
  }));
  const browser = await launchChromium();
  try {
    await warmUp(browser);
    for (let load = 0; load < loads; load++) {
      // They take turns, and turns at going first, so that a busy spell slows both.
      for (const { url, samples } of load % 2 ? releases.toReversed() : releases) {
        samples.push(await sample(browser, url));
      }
    }
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
  const header = [`the first screen: median and range of ${loads} loads`, "this release"];
  printTable(
    sites.length > 1 ? [...header, "the other release", "ratio"] : header,
    Object.keys(releases[0].samples[0]).map((name) => {
      const [ours, theirs] = releases.map(({ samples }) => samples.map((times) => times[name]));
      const comparison = theirs ? [summary(theirs), figure(median(ours) / median(theirs))] : [];
      return [name, summary(ours), ...comparison];
    }),
  );
}

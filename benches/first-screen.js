// The first screen's speed, as medians of several loads.

import { launchChromium } from "../scripts/chromium.js";
import { listLanguages } from "../scripts/messages.js";
import { serve } from "../scripts/serve.js";
import { formatFigure, median, printTable } from "./measure.js";
import { CHEAP_PHONE, move, press, timeVisit, warmUp } from "./visit.js";

const LOADS = 7;
const SLOWER = `CPU ${CHEAP_PHONE}× slower`;

/**
 * @param {import("./visit.js").Browser} browser
 * @param {string} url
 * @returns {Promise<Record<string, number>>}
 */
async function takeSample(browser, url) {
  const slow = await timeVisit(browser, url, [move, press("Opponent")], CHEAP_PHONE);
  const plain = await timeVisit(browser, url, [move], 1);
  return {
    [`longest block while loading, ${SLOWER}`]: slow.loading.blocked,
    [`longest block with a move and the options, ${SLOWER}`]: slow.whole.blocked,
    "a move shows in": plain.whole.move,
    [`a move shows in, ${SLOWER}`]: slow.whole.move,
  };
}

/**
 * The longest block while loading, in each language. They take turns, so a busy moment slows them all.
 * @param {import("./visit.js").Browser} browser
 * @param {string} url
 */
async function timeLanguages(browser, url) {
  const languages = listLanguages().map((tag) => ({ tag, times: /** @type {number[]} */ ([]) }));
  for (let load = 0; load < LOADS; load++) {
    for (const { tag, times } of languages) {
      times.push((await timeVisit(browser, `${url}#lang=${tag}`, [], CHEAP_PHONE)).loading.blocked);
    }
  }
  return languages;
}

/** @param {number[]} times */
const summarise = (times) =>
  `${formatFigure(median(times))} ms (${formatFigure(Math.min(...times))} to ${formatFigure(Math.max(...times))})`;

/** @param {string} site the folder of the built site */
export async function benchFirstScreen(site) {
  const server = await serve(site);
  const browser = await launchChromium();
  /** @type {Record<string, number>[]} */
  const samples = [];
  let languages;
  try {
    await warmUp(browser);
    while (samples.length < LOADS) samples.push(await takeSample(browser, server.url));
    languages = await timeLanguages(browser, server.url);
  } finally {
    await browser.close();
    server.close();
  }
  printTable(
    ["the first screen", `median and range of ${LOADS} loads`],
    Object.keys(samples[0]).map((name) => [name, summarise(samples.map((times) => times[name]))]),
  );
  const english = median(languages[0].times);
  printTable(
    ["language", `longest block while loading, ${SLOWER}`, "over English"],
    languages.map(({ tag, times }) => [
      tag,
      summarise(times),
      `${formatFigure(median(times) / english)}×`,
    ]),
  );
}

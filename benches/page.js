// How long the page's heaviest steps block it. Each figure is one sample.
import { launchChromium } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";
import { formatFigure, printTable } from "./measure.js";
import { CHEAP_PHONE, move, press, timeVisit, warmUp } from "./visit.js";

const coach = press("Coach");

/** @type {[name: string, link: string, ...steps: import("./visit.js").Step[]][]} */
const SCENES = [
  ["the other screens", "puzzle=2026-12-25", press("Worksheet"), press("Lesson"), press("Play")],
  ["41,471 moves, coached, and a move", "n=8086598962041600", coach, move],
  ["a game from 1,000,000 under `min=3`, coached", "n=1000000&min=3", coach, move],
  ["two piles of 1,000 under misère, coached", "n=1000,1000&misere=1", coach, move],
  ["four piles near 1,000,000, coached", "n=720720,831600,942480,997920&min=2", coach, move],
  [
    "a new game from 1,000,000 in a warm page",
    "min=3&misere=1",
    (page) => page.locator(".line-form input").first().fill("1e6"),
    press("New game"),
    press("Hint"),
  ],
  [
    "a link of 10,000 moves, to its review",
    `n=10001&moves=${Array(10_000).fill(1)}`,
    press("Review"),
  ],
  [
    "a million cells: views, scrolling, a cell, CSV and losers",
    "to=1000000&min=2",
    (page) => page.locator("main select").selectOption("grundy"),
    (page) =>
      page
        .locator(".grid")
        .hover()
        .then(() => page.mouse.wheel(0, 1e8)),
    (page) => page.locator(".grid .cell").last().click(),
    press("download and print"),
    (page) => Promise.all([page.waitForEvent("download"), press("Download CSV")(page)]),
    press("List the losers"),
  ],
];

/**
 * The browser reports no task shorter than 50 ms.
 * @param {number} ms
 */
const formatBlock = (ms) => (ms ? `${formatFigure(ms)} ms` : "under 50 ms");

/** @param {string} site the folder of a built site */
export async function benchPage(site) {
  const server = await serve(site);
  const browser = await launchChromium();
  const rows = [];
  try {
    await warmUp(browser);
    for (const [name, link, ...steps] of SCENES) {
      const url = `${server.url}#${link}`;
      const { whole: slow } = await timeVisit(browser, url, steps, CHEAP_PHONE);
      const { whole: plain } = await timeVisit(browser, url, steps, 1);
      const moveTime = plain.move ? `${formatFigure(plain.move)} ms` : "";
      rows.push([name, formatBlock(plain.blocked), moveTime, formatBlock(slow.blocked)]);
    }
  } finally {
    await browser.close();
    server.close();
  }
  printTable(
    [
      `the page in Chromium ${browser.version().split(".")[0]}, loading included`,
      "longest block",
      "a move shows in",
      `longest block, CPU ${CHEAP_PHONE}× slower`,
    ],
    rows,
  );
}

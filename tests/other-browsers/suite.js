// What each engine is put through.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { focusFaults } from "../support/sight.js";
import { installTarball } from "../support/tarball.js";
import { textLayoutFaults } from "../support/text-layout.js";
import { hostPagesIn, testHostLayouts, testHostThemes } from "./host-pages.js";
import { LAYOUTS } from "./layouts.js";
import { visit, WINDOW } from "./visitor.js";
import { startBrowser, until } from "./webdriver.js";

/** Each address to look at, and the screen that it opens, if the navigation has one. */
const ADDRESSES = [
  ["coach=1", "Play"],
  ["n=12,18,7&coach=1", "Play"],
  ["n=2&opponent=friend&you=alice&moves=1", "Play"],
  ["screen=puzzles", "Puzzles"],
  ["puzzle=3", "Puzzles"],
  ["n=12&answers=hidden&to=30", "Worksheet"],
  ["result=v1z7z1z0001zfez5a6fc3abzxxymp3", null],
  ["n=720720,12&coach=1&lang=de", "Spiel"],
  ["answers=hidden&to=30&class=6A&lang=de", "Arbeitsblatt"],
  ["n=36&lang=zh-Hans", "对战"],
  ...["problem", "tree", "recursion", "memo", "table", "proof"].map((part) => [
    `part=${part}`,
    "Lesson",
  ]),
];
const LOOKS = {
  light: { dark: false, textSize: 16 },
  dark: { dark: true, textSize: 16 },
  "large-text": { dark: false, textSize: 32 },
};
const PHONE = { width: 360, height: 720 };
const DESKTOP = { width: 1280, height: 720 };
/** WebDriver's codes for keys. */
const [ENTER, CONTROL_END] = ["\uE007", "\uE009\uE010\uE000"];
const dist = join(root, "www", "dist");
const hostPage = hostPagesIn(installTarball());

/** Serves a folder while a test runs. */
async function host(t, folder, settings) {
  const server = await serve(folder, settings);
  t.after(server.close);
  return server;
}

/** Not a `data:` address, which in WebKit inherits the last page's ban on inline styles. */
async function hostMarkup(t, body) {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>${body}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The site at one size. Each test has a new origin, so that none meets another's saved work. */
function testSite(browser, size, screenshot) {
  async function open(t, address, page = "") {
    const { url } = await host(t, dist);
    await browser().goTo(`${url}licences.txt`);
    const visitor = await visit(browser(), `${url}${page}#${address}`, size);
    const faults = [];
    return {
      ...visitor,
      async inspect(name) {
        faults.push(...(await visitor.faults()).map((fault) => `${name}: ${fault}`));
        await visitor.photograph(screenshot(name));
      },
      assertFaultless: () => assert.deepEqual(faults, []),
    };
  }

  it("plays a game with Coach on", async (t) => {
    const visitor = await open(t, "");
    await visitor.press("switch", "Coach");
    await visitor.waitFor("a verdict", () => /wins in \d/.test(document.body.textContent));
    await visitor.fill("Starting number", "6");
    await visitor.press("button", "New game");
    await visitor.press("button", "Hint");
    await visitor.inspect("game-hint");
    await visitor.press("button", "Subtract 3");
    await visitor.hear(/computer took 1.*Your turn/);
    await visitor.press("button", "Undo");
    await visitor.find("button", "Subtract 3");
    await visitor.press("button", "Redo");
    await visitor.press("button", "Subtract 1");
    await visitor.hear(/You win/);
    await visitor.inspect("game-over");
    visitor.assertFaultless();
  });

  for (const [address, screen] of ADDRESSES) {
    it(`shows #${address}`, async (t) => {
      const visitor = await open(t, address);
      assert.equal(await visitor.screen(), screen);
      await visitor.inspect(address);
      visitor.assertFaultless();
    });
  }

  it("opens each dialog of Play", async (t) => {
    const visitor = await open(t, "");
    await visitor.press("summary", "Losers, range, download and print");
    await visitor.find("button", "Print");
    const openers = await browser().evaluate(() =>
      [...document.querySelectorAll("[aria-haspopup=dialog]")].map(
        (button) => button.getAttribute("aria-label") ?? button.textContent,
      ),
    );
    assert.notDeepEqual(openers, []);
    for (const name of openers) {
      await visitor.press("button", name);
      const dialog = await visitor.waitFor("a dialog", () => document.querySelector(":modal"));
      await visitor.inspect(`dialog ${name}`);
      await browser().evaluate((element) => element.close(), dialog);
    }
    visitor.assertFaultless();
  });

  it("keeps the focus clear of a cell's reason and of an error", async (t) => {
    const visitor = await open(t, "n=12,20,8");
    const cell = await visitor.waitFor("a cell", () =>
      document.querySelector(".cell[tabindex='0']"),
    );
    await browser().type(cell, CONTROL_END);
    const last = await visitor.waitFor("the last cell to have the focus", () =>
      document.activeElement.textContent.startsWith("60") ? document.activeElement : null,
    );
    await browser().type(last, ENTER);
    await visitor.waitFor("its reason", () => /60 is worth/.test(document.body.textContent));
    assert.deepEqual(await browser().evaluate(focusFaults), []);
    await visitor.inspect("focus-on-a-cell");
    await visitor.press("button", "Opponent and rules");
    await visitor.fill("Smallest divisor", "0");
    await browser().type(await visitor.find("textbox", "Smallest divisor"), ENTER);
    await visitor.waitFor("an error", () => document.querySelector("[role=alert]"));
    assert.deepEqual(await browser().evaluate(focusFaults), []);
    await visitor.inspect("focus-beside-an-error");
    visitor.assertFaultless();
  });

  it("takes a pupil's result from Hand in to the class's list", async (t) => {
    const visitor = await open(t, "answers=hidden&to=12");
    await visitor.fill("Your name", "Zoë");
    await visitor.press("button", "Start");
    await visitor.press("button", "Mark W");
    await visitor.press("button", "Hand in");
    await visitor.inspect("handed-in");
    await visitor.press("button", "QR code");
    const link = await visitor.waitFor(
      "the link",
      () => document.querySelector(".qr p[translate]")?.textContent,
    );
    await visitor.inspect("qr-code");
    await browser().evaluate(() => location.assign("#screen=results"));
    await browser().type(await visitor.find("textbox", "Paste results"), link);
    const row = await visitor.waitFor(
      "a row",
      () => document.querySelector("tbody tr")?.textContent,
    );
    assert.equal(row, "Zoë0 of 120 of 12");
    await visitor.inspect("results");
    visitor.assertFaultless();
  });

  it("plays the elements on the page of examples", async (t) => {
    const visitor = await open(t, "", "embed.html");
    const move = await visitor.waitFor("a move", () =>
      document.getElementById("game").shadowRoot.querySelector("[aria-label='Subtract 1']"),
    );
    await browser().click(move);
    await visitor.waitFor("the reply to reach the table", () => {
      const [now] = document.getElementById("game").position;
      const table = document.querySelector("divisor-table").shadowRoot;
      return now < 35 && table.querySelector("[aria-current] small").textContent === `${now}`;
    });
    await visitor.inspect("embed");
    visitor.assertFaultless();
  });

  it("scrolls the longest table to its end", async (t) => {
    const visitor = await open(t, "to=1000000&columns=5");
    const grid = await visitor.find("grid", "Win/lose table");
    await browser().evaluate((element) => element.scrollTo(0, element.scrollHeight), grid);
    await visitor.waitFor("the last cell to be in view", showsLastCell, grid);
    await visitor.inspect("table-end");
    visitor.assertFaultless();
  });
}

/** Runs in the page. */
function showsLastCell(grid) {
  const cell = [...grid.querySelectorAll("[role=gridcell]")].at(-1);
  const [inner, outer] = [cell, grid].map((element) => element.getBoundingClientRect());
  const name = cell.getAttribute("aria-label") ?? cell.querySelector(".spoken").textContent;
  return name.startsWith("1000000,") && inner.top >= outer.top && inner.bottom <= outer.bottom + 1;
}

/** What does not depend on the window's size or the reader's settings. */
function testOnce(browser) {
  const hasStarted = () =>
    until("the page to start", () =>
      browser().evaluate(() => document.querySelector("[role=status]")),
    );

  it("follows the navigation to every screen", async (t) => {
    const { url } = await host(t, dist);
    await browser().goTo(`${url}licences.txt`);
    const visitor = await visit(browser(), url, DESKTOP);
    for (const screen of ["Worksheet", "Lesson", "Play", "Puzzles"]) {
      await visitor.press("link", screen);
      assert.deepEqual(await visitor.faults(), []);
      assert.equal(await visitor.screen(), screen);
    }
  });

  it("reads 10⁴ on a host that labels everything ISO-8859-1", async (t) => {
    const { url } = await host(t, dist, { charset: "ISO-8859-1" });
    await browser().goTo(`${url}licences.txt`);
    const visitor = await visit(browser(), url, DESKTOP);
    await visitor.fill("Starting number", "10⁴");
    await visitor.press("button", "New game");
    await visitor.hear(/10,000/);
  });

  it("opens a dialog in view, in a frame that is taller than the window", async (t) => {
    const { url } = await host(t, dist);
    await browser().goTo(`${url}licences.txt`);
    const visitor = await visit(browser(), url, { width: 400, height: 4000 });
    await visitor.press("button", "Opponent and rules");
    await visitor.waitFor("the dialog to be in the window", () => {
      const { top, bottom } = document.querySelector(":modal").getBoundingClientRect();
      return top >= parent.scrollY && bottom <= parent.scrollY + parent.innerHeight;
    });
  });

  it("starts from a file", async () => {
    await browser().goTo(pathToFileURL(join(dist, "index.html")).href);
    await hasStarted();
  });

  it("starts with the server stopped, after one visit", async (t) => {
    const { url, close } = await host(t, dist, { caching: "no-store" });
    await browser().goTo(url);
    await browser().evaluate(async () => void (await navigator.serviceWorker.ready));
    close();
    await browser().goTo("about:blank");
    await browser().goTo(url);
    await hasStarted();
  });

  it("imports the package", async (t) => {
    const { url } = await host(t, join(root, "pkg"));
    await browser().goTo(`${url}index.js`);
    const answers = await browser().evaluate(async (entry) => {
      const { analyze, divisorGame, winTable } = await import(entry);
      return [divisorGame(2n), [...winTable(4)], analyze(1000).remoteness];
    }, `${url}index.js`);
    assert.deepEqual(answers, [true, [0, 0, 1, 0, 1], 33]);
  });

  for (const [name, body, faults] of LAYOUTS) {
    it(`the check of text ${faults.length > 0 ? "catches" : "allows"} ${name}`, async (t) => {
      await browser().goTo(await hostMarkup(t, body));
      assert.deepEqual(await browser().evaluate(textLayoutFaults), faults);
    });
  }
}

/** `settingsFor` says how to start the engine with each of the named looks. */
export function testEngine(engine, lookNames, settingsFor) {
  for (const lookName of lookNames) {
    const look = LOOKS[lookName];
    describe(`${engine}, ${lookName}`, () => {
      let browser;
      before(async () => {
        browser = await startBrowser(settingsFor(look));
        await browser.resize(WINDOW.width, WINDOW.height);
      });
      after(() => browser?.close());

      it("has that look", async () => {
        await browser.goTo("data:text/html,<!doctype html>");
        const actual = await browser.evaluate(() => ({
          dark: matchMedia("(prefers-color-scheme: dark)").matches,
          textSize: Number.parseFloat(getComputedStyle(document.body).fontSize),
        }));
        assert.deepEqual(actual, look);
      });
      for (const size of [PHONE, DESKTOP]) {
        const screenshot = (name) =>
          join(
            root,
            "target",
            "screenshots",
            engine,
            `${name.replace(/\W+/g, "-")}-${size.width}-${lookName}.png`,
          );
        describe(`${size.width} px`, () => testSite(() => browser, size, screenshot));
      }
      if (look === LOOKS.light) testOnce(() => browser);
      if (look === LOOKS["large-text"]) return;
      describe("hosts' pages", () => {
        async function open(body) {
          await browser.goTo(hostPage(body));
          return browser.evaluate;
        }
        testHostThemes(open, lookName);
        if (look === LOOKS.light) testHostLayouts(open);
      });
    });
  }
}

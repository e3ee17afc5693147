// The elements in a host's page that is not in English.
import assert from "node:assert/strict";
import { listLanguages, packLanguage } from "../../scripts/messages.js";
import { setLanguage } from "../../www/words/language.ts";
import { say } from "../../www/words/say.ts";
import { pageTest, siteUrl } from "../support/page.js";

const loadScript = (name) => `<script src="elements.${name}.js"></script>`;

/** With the wrong character set, which must not matter. */
async function host({ page }, lang, body) {
  const html = `<!doctype html><html lang="${lang}"><title>Host</title>${loadScript("global")}${body}`;
  const contentType = "text/html; charset=iso-8859-1";
  await page.route(`${siteUrl}host.html`, (route) => route.fulfill({ contentType, body: html }));
  await page.goto(`${siteUrl}host.html`);
}

function sayIn(tag, ...message) {
  setLanguage(packLanguage(tag));
  return say(...message);
}

const findButton = (element, tag, ...message) =>
  element.getByRole("button", { name: sayIn(tag, ...message), exact: true });

pageTest("an element speaks English until its language loads, and keeps its game", async (user) => {
  await host(user, "es-MX", '<divisor-board opponent="friend"></divisor-board>');
  const board = user.page.locator("divisor-board");
  await user.press("Subtract 5");
  await user.page.addScriptTag({ url: "elements.es.global.js" });
  await findButton(board, "es", "board-subtract", { subtract: 3 }).click();
  assert.equal(await board.locator(".themed").getAttribute("lang"), "es");
  await user.page.evaluate(() => document.documentElement.setAttribute("lang", "it"));
  await user.press("Subtract 4");
  assert.equal(await board.evaluate(({ played }) => played), "5,3,4");
});

pageTest("elements in every language share a page, and each keeps to its own", async (user) => {
  const tags = listLanguages();
  const scripts = tags.slice(1).map((tag) => loadScript(`${tag}.global`));
  const sections = tags.map(
    (tag) => `<section lang="${tag}"><template shadowrootmode="open">
      <divisor-board n="720720"></divisor-board><divisor-board n="12"></divisor-board>
      <divisor-table to="10"></divisor-table>
    </template></section>`,
  );
  await host(user, "en", scripts.join("") + sections.join(""));
  for (const tag of tags) {
    const section = user.page.locator(`section[lang=${tag}]`);
    await section.getByRole("heading", { name: sayIn(tag, "table-title") }).waitFor();
    // Pointing at a move draws one part of one element again, after another language was drawn.
    await findButton(section, tag, "board-subtract", { subtract: 3 }).last().hover();
    const name = sayIn(tag, "board-counters-in-rows", { n: 12, count: 4, subtract: 3 });
    await section.getByRole("img", { name }).waitFor();
    await findButton(section, tag, "board-more-moves", { count: 239 }).click();
    await section.getByRole("dialog").getByRole("textbox").fill("17");
    // Another language is drawn just before the press.
    await user.page
      .locator("divisor-table")
      .last()
      .evaluate((table) => table.setAttribute("to", Number(table.to) + 1));
    await findButton(section, tag, "board-take").click();
    assert.equal(await user.alert(), sayIn(tag, "game-not-a-divisor", { subtract: 17, n: 720720 }));
    await findButton(section, tag, "controls-close").click();
  }
});

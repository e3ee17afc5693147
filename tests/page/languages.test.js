// Which language a visitor gets, and what a change of language keeps.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { chooseLanguage } from "../support/languages.js";
import { pageTest, siteUrl } from "../support/page.js";

const readLanguage = ({ page }) => page.locator("html").getAttribute("lang");
const waitForLanguage = ({ page }, tag) => page.locator(`html[lang=${tag}]`).waitFor();

pageTest(
  "the link's language comes first, then the one chosen on the device, then the browser's",
  async (user) => {
    const openIn = (link) => user.open(link).then(() => readLanguage(user));
    assert.equal(await openIn(""), "es");
    assert.equal(await openIn("#n=12&lang=fr"), "fr");
    assert.equal(await openIn("?lang=PT#n=12"), "pt-BR");
    assert.equal(await openIn(""), "es", "a link's language is not saved");
    await chooseLanguage(user.page, "de");
    assert.equal(await openIn(""), "de");
    assert.equal(await openIn("#lang=zh-CN"), "zh-Hans");
    assert.equal(await openIn("#lang=en"), "en");
    assert.equal(await openIn("#lang=xx"), "de");
  },
  { locale: "es-419" },
);

pageTest("the first of the browser's languages that the site has is used", async (user) => {
  await user.page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["ca", "fr-CA", "es"] }),
  );
  await user.open();
  assert.equal(await readLanguage(user), "fr");
});

pageTest("an unknown language opens the page as if it were absent", async (user) => {
  const look = async () => [await user.hash(), await user.page.locator("body").innerText()];
  await user.open("#n=36&moves=9,3");
  const plain = await look();
  for (const lang of ["xx", "", "%3Cb%3E", "constructor", "x".repeat(5000)]) {
    await user.open(`#n=36&moves=9,3&lang=${lang}`);
    assert.deepEqual(await look(), plain);
    await user.paste(`#lang=${lang}`);
    await user.page.waitForURL(/moves=9,3$/);
    assert.deepEqual(await look(), plain);
  }
});

pageTest("a link's language lasts through screens, Back and a reload", async (user) => {
  await user.open("#n=12");
  await user.paste("#n=36&lang=de");
  await waitForLanguage(user, "de");
  await user.page.locator("header nav a").last().click();
  await user.page.evaluate(() => history.go(-2));
  await user.page.waitForURL(/#n=12&lang=de$/);
  await user.reload();
  assert.equal(await readLanguage(user), "de");
});

pageTest("a change of language loses no move, Redo, mark or typed text", async (user) => {
  const goThereAndBack = async () => {
    const english = await user.page.locator("main").innerText();
    await chooseLanguage(user.page, "zh-Hans");
    assert.notEqual(await user.page.locator("main").innerText(), english);
    await chooseLanguage(user.page, "en");
    assert.equal(await user.page.locator("main").innerText(), english);
  };
  await user.open("#moves=5,3,1,1");
  await user.press("Undo");
  await user.field("Starting number").fill("4, 6");
  await goThereAndBack();
  assert.equal(await user.field("Starting number").inputValue(), "4, 6");
  await user.press("Redo");
  assert.match(await user.hash(), /moves=5,3,1,1/);

  await user.goTo("Worksheet");
  await user.enter("Your name", "Ann");
  await user.press("Mark L");
  await user.cell(2).click();
  await user.press("Mark W");
  await goThereAndBack();
  await chooseLanguage(user.page, "es");
  const letters = await user.page.getByRole("gridcell").allInnerTexts();
  assert.deepEqual(
    letters.slice(0, 2).map((text) => text.replace(/\s/g, "").slice(0, 2)),
    ["1P", "2G"],
  );
});

pageTest(
  "the page's QR code and the guide's links carry the language, and a friend's link does not",
  async (user) => {
    const { page } = user;
    await user.open("#n=36&lang=fr");
    await page.locator("header .copy button").click();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${siteUrl}?#n=36`);
    await page.locator("footer .qr > button").click();
    await user.sees(`${siteUrl}?#n=36&lang=fr`);
    await page.keyboard.press("Escape");

    await page.locator("footer a").first().click();
    await page.waitForURL(/teach-fr\.html$/);
    await page.getByRole("link", { name: "Deutsch" }).click();
    await waitForLanguage(user, "de");
    const links = await page.locator("a[href^=index]").evaluateAll((all) => all.map((a) => a.hash));
    assert.ok(links.length > 5 && links.every((hash) => /[#&]lang=de$/.test(hash)), `${links}`);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a language that does not arrive is reported, and the game goes on", async (user) => {
  await user.open();
  await user.page.route("**/language-de-*.js", (route) => route.fulfill({ body: "" }));
  await user.field("Page language").selectOption("de");
  assert.match(await user.alert(), /^Deutsch could not be loaded/);
  await user.play(5);
  await chooseLanguage(user.page, "es");
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

pageTest("a double-clicked index.html has every language too", async (user) => {
  await user.open("#lang=de", pathToFileURL(join(root, "www/dist/index.html")).href);
  assert.equal(await readLanguage(user), "de");
  await chooseLanguage(user.page, "fr");
});

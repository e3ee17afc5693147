// The plan in the teacher's guide, for two classes on two tablets. It names each control by its
// message, so that it runs in any language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { packLanguage } from "../../scripts/messages.js";
import { CLASSIC, getLetter, NO_ONES } from "../../www/game/rules.ts";
import { getLanguage, setLanguage } from "../../www/words/language.ts";
import { say } from "../../www/words/say.ts";
import { nameWorksheet } from "../../www/worksheet/worksheet.ts";
import { chooseLanguage } from "./languages.js";
import { scan } from "./scan.js";

/** Pass these to the `pageTest` that runs the plan. */
export const PLAN_OPTIONS = {
  permissions: ["clipboard-read", "clipboard-write"],
  viewport: { width: 1024, height: 768 },
  locale: "en-GB",
};
const TABLET = { viewport: { width: 768, height: 1024 }, locale: "en-GB" };

const FIRST = { rules: CLASSIC, last: 30, wins: (n) => n % 2 === 0 };
const SECOND = { rules: NO_ONES, last: 20, wins: (n) => n % 2 === 0 && n !== 2 && n !== 8 };

/** Each tablet's pupils in turn, with the numbers that they get wrong at first. */
const CLASSES = {
  "6A": [
    { Hugo: [9], Zoë: [] },
    { 李小龍: [9, 15], Cy: [2] },
  ],
  六年级: [{ Hugo: [4, 6] }, { "Ann and Ben": [] }],
};
/** He checks his sheet, and walks away without handing it in. */
const FORGETFUL = "Cy";
/** He changes the page to Chinese, and leaves it so for the next pupil. */
const CHINESE = "李小龍";

const HEADER =
  "\uFEFFname,first_try,now,out_of,saw_key,wrong_at_first_try,blank_at_first_try,worksheet,class";
const CSV_ROWS = {
  "6A": [
    `"Cy",29,29,30,"no","[2]","","Classic, 1 to 30","6A"`,
    `"Hugo",29,30,30,"no","[9]","","Classic, 1 to 30","6A"`,
    `"Zoë",30,30,30,"no","","","Classic, 1 to 30","6A"`,
    `"李小龍",28,30,30,"no","[9, 15]","","Classic, 1 to 30","6A"`,
  ],
  六年级: [
    `"Ann and Ben",30,30,30,"no","","","Classic, 1 to 30","六年级"`,
    `"Hugo",28,30,30,"no","[4, 6]","","Classic, 1 to 30","六年级"`,
  ],
};

const follow = (user, name) => user.page.getByRole("link", { name, exact: true }).click();
const countCells = (user, selector) => user.page.locator(`.cell:is(${selector})`).count();

export async function downloadCsv(user) {
  const [download] = await Promise.all([
    user.page.waitForEvent("download"),
    user.press(say("results-download")),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Shows a QR code, and gives the link that a camera reads from it. */
async function showCode(user, button) {
  await user.press(button);
  const link = await scan(user);
  await user.press(say("controls-close"));
  return link;
}

/** Opens a link in the tab that is there, whatever the last person left in it. */
async function openLink(user, link) {
  await user.page.goto(link);
  await user.ready();
}

async function readGuideLinks(teacher, tag) {
  await teacher.open();
  await chooseLanguage(teacher.page, tag);
  await follow(teacher, say("app-for-teachers"));
  await teacher.page.locator(".guide").waitFor();
  return teacher.page.locator("table a").evaluateAll((links) => links.map(({ href }) => href));
}

async function shareWorksheet(teacher, link, className) {
  await teacher.open("", link);
  await teacher.unfold(say("worksheet-for-teacher"));
  await teacher.field(say("worksheet-class")).fill(className);
  return showCode(teacher, say("worksheet-pupils-qr-code"));
}

async function speak(tag, steps) {
  const before = getLanguage();
  setLanguage(packLanguage(tag));
  await steps().finally(() => setLanguage(before));
}

async function doSheet(tablet, link, worksheet, name, wrong) {
  await openLink(tablet, link);
  const fillIn = () => fillInSheet(tablet, worksheet, name, wrong);
  if (name !== CHINESE) return fillIn();
  await chooseLanguage(tablet.page, "zh-Hans");
  await speak("zh-Hans", fillIn);
}

async function fillInSheet(tablet, { last, wins }, name, wrong) {
  await tablet.field(say("worksheet-your-name")).fill(name);
  await tablet.press(say("worksheet-start"));
  await tablet.sees(say("worksheet-score-unchecked", { marked: 0, blank: last }));
  await tablet.ready();
  for (let n = 1; n <= last; n++) {
    await tablet.page.keyboard.press(wins(n) !== wrong.includes(n) ? "w" : "l");
    await tablet.page.keyboard.press("ArrowRight");
  }
  await tablet.press(say("worksheet-check"));
  await tablet.page.locator(".cell.win").first().waitFor();
  assert.equal(await countCells(tablet, ".wrong"), wrong.length);
  if (name === FORGETFUL) return;
  for (const n of wrong) {
    await tablet.page
      .getByRole("gridcell")
      .nth(n - 1)
      .click();
    await tablet.press(say("worksheet-mark", { letter: getLetter(wins(n)) }));
  }
  await tablet.press(say("worksheet-hand-in"));
  await tablet.sees(say("worksheet-score", { right: last - wrong.length, last }));
  await tablet.press(say("controls-close"));
  await tablet.ready();
  assert.equal(await countCells(tablet, ".win, .lose, .wrong"), 0);
}

async function collect(teacher, tablet, pupils) {
  const isForgotten = FORGETFUL in pupils;
  if (isForgotten) await tablet.press(say("worksheet-not-owner", { name: FORGETFUL }));
  await tablet.unfold(say("worksheet-for-teacher"));
  await follow(tablet, say("worksheet-collect-results"));
  await tablet.press(say("results-show"));
  if (isForgotten) {
    await tablet.press(FORGETFUL);
    await tablet.press(say("worksheet-hand-in"));
  }
  await openLink(teacher, await showCode(tablet, say("results-qr-code")));
  await teacher.press(say("results-add-all"));
  await follow(teacher, say("results-see-class"));
}

async function teach(teacher, tablets, links, className) {
  const [demonstration, pairs, first, results, guess, proof, second, home] = links;
  await teacher.open("", demonstration);
  await teacher.open("", pairs);
  const game = await showCode(teacher, say("app-qr-code"));
  const link = await shareWorksheet(teacher, first, className);
  for (const [at, pupils] of CLASSES[className].entries()) {
    await openLink(tablets[at], game);
    for (const [name, wrong] of Object.entries(pupils)) {
      await doSheet(tablets[at], link, FIRST, name, wrong);
    }
    await collect(teacher, tablets[at], pupils);
  }
  await teacher.open("", results);
  const worksheet = nameWorksheet({ ...FIRST, className });
  await teacher.sees(say("results-list-title", { worksheet, count: CSV_ROWS[className].length }));

  await teacher.open("", guess);
  assert.equal(await countCells(teacher, ".win"), 0);
  await teacher.press(say("play-show-wins"));
  await teacher.page.locator(".cell.win").first().waitFor();
  await teacher.open("", proof);
  const secondLink = await shareWorksheet(teacher, second, className);
  await doSheet(tablets[0], secondLink, SECOND, "Hugo", [8]);
  await teacher.open("", home);
}

export async function makeTablets(teacher, options) {
  const makeTablet = () => teacher.otherVisitor({ ...TABLET, ...options });
  return [await makeTablet(), await makeTablet()];
}

/** From three empty devices to a CSV for each class, and then again from a pasted copy. */
export function runClassPlan(teacher, tablets, tag) {
  return speak(tag, async () => {
    const links = await readGuideLinks(teacher, tag);
    assert.equal(links.length, 8);
    for (const className of Object.keys(CLASSES)) await teach(teacher, tablets, links, className);
    await teacher.open("", links[3]);
    await assertCsvs(teacher);

    await teacher.press(say("results-copy"));
    await teacher.sees(say("browser-copied"));
    await teacher.page.evaluate(() => localStorage.clear());
    await teacher.reload();
    await teacher.field(say("results-paste")).press("ControlOrMeta+v");
    await assertCsvs(teacher);
  });
}

async function assertCsvs(teacher) {
  for (const [className, rows] of Object.entries(CSV_ROWS)) {
    const label = nameWorksheet({ ...FIRST, className });
    await teacher.field(say("results-worksheet")).selectOption({ label });
    assert.deepEqual((await downloadCsv(teacher)).split("\r\n"), [HEADER, ...rows, ""]);
  }
}

// The manual's 45-minute class, link by link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { pageTest, siteUrl } from "../support/page.js";
import { hashOf, messageOf, resultFor } from "../support/results.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const manual = readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8");
const plan = manual.slice(manual.indexOf("## A 45-minute class"));
const LINKS = [...plan.matchAll(/`(#.*?)` *\|$/gm)].map(([, link]) => link);

/** What a camera reads from the whole window, seen at one `shrink`th of its size. */
async function scan({ page }, shrink = 1) {
  const shot = (await page.screenshot()).toString("base64");
  const [pixels, width, height] = await page.evaluate(
    async ([shot, shrink]) => {
      const bytes = Uint8Array.from(atob(shot), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const [width, height] = [image.width, image.height].map((side) => Math.floor(side / shrink));
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0, width, height);
      return [pen.getImageData(0, 0, width, height).data, width, height];
    },
    [shot, shrink],
  );
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

async function assertNothingGivenAway(user, where) {
  const cells = user.page.getByRole("gridcell", { name: /wins|loses|right|wrong/ });
  assert.deepEqual([await cells.count(), await user.button("Hint").count()], [0, 0], where);
}

/** Fills the sheet by keyboard alone, slipping at `wrong` and skipping 27, then mends the slips. */
async function work(user, wrong) {
  const rightKey = (n) => (n % 2 === 0 ? "w" : "l");
  await user.sees("0 marked, 30 cells still blank.");
  assert.equal(await user.field("Your name").inputValue(), "");
  for (let n = 1; n <= 30; n++) {
    if (n !== 27) await user.page.keyboard.press(rightKey(wrong.includes(n) ? n + 1 : n));
    await user.page.keyboard.press("ArrowRight");
  }
  await user.press("Check");
  for (const n of wrong) {
    await user.cell(n).click();
    await user.page.keyboard.press(rightKey(n));
  }
}

async function copied(user, button) {
  await user.press(button);
  await user.sees("Copied");
  return user.page.evaluate(() => navigator.clipboard.readText());
}

async function passOn(user) {
  await user.dialog.getByRole("button", { name: "Next pupil" }).click();
  await user.sees("has not left this device");
  await user.press("Erase and pass on");
}

const follow = (user, name) => user.page.getByRole("link", { name }).click();
const commonest = (user, how) =>
  user.page
    .getByRole("list", { name: `Most often ${how}` })
    .getByRole("listitem")
    .allTextContents();

async function paste(user, text) {
  await user.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await user.field("Paste results").press("ControlOrMeta+v");
}

const tableOf = (user) => user.page.getByRole("table", { name: "Class results" });
const rowsOf = async (user) =>
  (await tableOf(user).getByRole("row").allInnerTexts())
    .slice(1)
    .map((row) => row.trim().replace(/\s+/g, " "));

const [DEMONSTRATION, PAIRS, SHEET, RESULTS, GUESS, PROOF, HARDER_SHEET, HOME] = LINKS;

pageTest(
  "the plan, with a phone each",
  async (user) => {
    assert.equal(LINKS.length, 8);
    for (const link of [DEMONSTRATION, PAIRS, SHEET]) {
      await user.open(link);
      await user.press("QR code of this page");
      assert.equal(await scan(user, 2), `${siteUrl}?${link}`);
      await user.press("Close");
      await assertNothingGivenAway(user, link);
    }
    await user.goTo("Play");
    await assertNothingGivenAway(user, "Play, from the worksheet");

    const chat = [];
    const pupils = { Sam: [], "=1+1 <b>李": [9], Zoe: [9, 15, 21] };
    for (const [name, wrong] of Object.entries(pupils)) {
      await user.page.evaluate(() => localStorage.clear());
      await user.open(`?${SHEET.replace("#", "%23")}`);
      await work(user, wrong);
      await user.enter("Your name", name);
      chat.push(await copied(user, "Copy my result"));
    }
    assert.match(await user.dialog.innerText(), /Zoe\s+First try\s+26 of 30\s+Now\s+29 of 30/);
    await user.press("QR code");
    assert.equal(await scan(user), chat[2].split(" ").at(-1));
    await user.reload();
    await user.enter("Your name", "Zoë");
    await user.press("Yes, update my result");
    chat.push(await copied(user, "Copy my result"));

    await user.page.evaluate(() => localStorage.clear());
    await user.open(RESULTS);
    await paste(user, [chat[0].slice(0, -9), ...chat.slice(1), `> ${chat[1]}`].join("\n"));
    await user.sees("Added 2 results. Updated 1 handed in again. Skipped 1 repeat.");
    assert.match(await user.alert(), /Not scored.*line 1, “Sam:/);
    await paste(user, chat[0]);
    await user.open(RESULTS);
    assert.deepEqual(await rowsOf(user), [
      "=1+1 <b>李 28 of 30 29 of 30 not opened",
      "Sam 29 of 30 29 of 30 not opened",
      "Zoë 26 of 30 29 of 30 not opened",
    ]);
    assert.deepEqual(await commonest(user, "wrong"), ["9 2 pupils", "15 1 pupil", "21 1 pupil"]);
    assert.deepEqual(await commonest(user, "blank"), ["27 3 pupils"]);
    const [download] = await Promise.all([
      user.page.waitForEvent("download"),
      user.press("Download CSV"),
    ]);
    const csv = readFileSync(await download.path(), "utf8");
    assert.match(csv, /^\uFEFFname,.*\r\n"'=1\+1 <b>李",28,/);
    await follow(user, "Zoë");
    await user.sees("9, marked L, right, at first W");
    assert.equal(await user.page.locator(".over-grid").count(), 0);

    for (const link of [GUESS, HARDER_SHEET]) {
      await user.open(link);
      await assertNothingGivenAway(user, link);
    }
    await user.open(HOME);
    assert.match(await user.page.title(), /Puzzle/);
  },
  { ...CLIPBOARD, viewport: { width: 390, height: 664 } },
);

pageTest(
  "the plan, with one tablet and no chat",
  async (user) => {
    await user.open(PROOF);
    await user.paste(SHEET);
    await user.page.evaluate("window.print = () => {}; 0");
    await user.unfold("For the teacher");
    await user.press("Print the key");
    await user.press("Print the answers");
    await work(user, [9]);
    await user.enter("Your name", "Ann");
    await passOn(user);
    await user.page.goBack();
    await user.page.waitForURL(siteUrl + SHEET);
    await user.goTo("Lesson");
    assert.equal(await user.hash(), "#part=problem");
    await user.goTo("Worksheet");

    await work(user, [9, 15]);
    await user.enter("Your name", "Ben");
    await user.press("Close");
    await user.enter("Your name", "Cy");
    await user.press("No, I am another pupil");
    await passOn(user);

    await user.unfold("For the teacher");
    await follow(user, "Collect the class’s results");
    await user.button("Show the class’s results").waitFor();
    assert.equal(await tableOf(user).count(), 0);
    await user.press("Show the class’s results");
    const rows = [
      "Ann 28 of 30 29 of 30 opened while blank",
      "Ben 27 of 30 29 of 30 not opened",
      "Cy 29 of 30 over another’s marks 29 of 30 not opened",
    ];
    assert.deepEqual(await rowsOf(user), rows);
    const links = await copied(user, "Copy these results");

    for (const link of [GUESS, PROOF, HARDER_SHEET]) await user.paste(link);
    await user.sees("0 marked, 40 cells still blank.");
    await user.page.keyboard.press("l");
    await user.press("Next pupil");
    await user.sees("The latest marks on “No ones, 1 to 40”");
    await user.press("Erase and pass on");
    await user.paste(RESULTS);
    await user.button("Show the class’s results").waitFor();

    await user.page.evaluate(() => localStorage.clear());
    await user.open(RESULTS);
    await paste(user, links);
    assert.deepEqual(await rowsOf(user), rows);
  },
  { ...CLIPBOARD, viewport: { width: 820, height: 1100 } },
);

pageTest(
  "a scanned result joins the class, whose worksheets are listed and erased apart",
  async (user) => {
    await user.open(hashOf(resultFor("Ann", { last: 40 })));
    await user.button("Add to the class").dblclick();
    await user.press("Remove from the class");
    assert.deepEqual(await user.saved(), {});
    await user.press("Add to the class");
    await follow(user, "See the class’s results");
    await paste(user, messageOf(resultFor("Sam", { key: "opened" })));
    await user.sees("Added 1 result.");
    assert.deepEqual(await rowsOf(user), ["Sam 30 of 30 30 of 30 opened"]);
    await user.field("Worksheet").selectOption("Classic, 1 to 40");
    assert.deepEqual(await rowsOf(user), ["Ann 40 of 40 40 of 40 not opened"]);
    await user.press("Erase these results");
    await user.press("Erase them");
    assert.deepEqual(Object.keys(await user.saved()), ["results/to=30"]);
  },
  CLIPBOARD,
);

pageTest(
  "the pupils' QR code reads on a dark phone, and a link too long for one says so",
  async (user) => {
    await user.open("#n=12&answers=hidden&to=30&moves=3,3");
    await user.unfold("For the teacher");
    await user.press("QR code for the pupils");
    assert.equal(await scan(user), `${siteUrl}?#n=12&answers=hidden&to=30`);
    await user.open(`#n=2000&opponent=friend&moves=${Array(1600).fill(1)}`);
    await user.press("QR code of this page");
    await user.sees("too long for a QR code");
  },
  { viewport: { width: 390, height: 720 }, colorScheme: "dark" },
);

pageTest("in a frame, the note about a download says how to take the list along", async (user) => {
  await user.page.goto(`${siteUrl}licences.txt`);
  await user.page.evaluate(() => {
    const frame = { src: "index.html#screen=results", width: 1200, height: 850 };
    document.body.replaceChildren(Object.assign(document.createElement("iframe"), frame));
  });
  const frame = user.page.frameLocator("iframe");
  await frame.getByLabel("Paste results").fill(messageOf(resultFor("Ann")));
  await frame.getByRole("button", { name: "Download CSV" }).click();
  assert.match(await frame.getByRole("alert").innerText(), /forbids it\. Press Copy these results/);
});

// Chromium reports one insertion as several inputs, two for each line.
pageTest("lines from a phone keyboard's clipboard are reported as a paste is", async (user) => {
  await user.open("#screen=results");
  const lines = [...["Ann", "Ben"].map((name) => messageOf(resultFor(name))), "#result=v1z7z"];
  await user.field("Paste results").focus();
  await user.page.keyboard.insertText(lines.join("\n"));
  await user.sees("Added 2 results.");
  assert.match(await user.alert(), /Not scored.*1 link \(line 3\)/);
});

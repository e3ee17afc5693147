// The 45-minute class in the teacher's guide, link by link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { downloadCsv } from "../support/class-plan.js";
import { pageTest, siteUrl } from "../support/page.js";
import { hashOf, messageOf, resultFor } from "../support/results.js";
import { scan } from "../support/scan.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const guide = readFileSync(new URL("../../www/languages/en/teach.html", import.meta.url), "utf8");
const [plan] = /<table>.*<\/table>/s.exec(guide);
const LINKS = [...plan.matchAll(/href="index\.html(#.*?)"/g)].map(([, link]) =>
  link.replaceAll("&amp;", "&"),
);

async function assertNothingGivenAway(user, where) {
  const cells = user.page.getByRole("gridcell", { name: /wins|loses|right|wrong/ });
  assert.deepEqual([await cells.count(), await user.button("Hint").count()], [0, 0], where);
}

/** Fills the sheet by keyboard alone, slipping at `wrong` and skipping 27, then mends the slips. */
async function work(user, name, wrong) {
  const rightKey = (n) => (n % 2 === 0 ? "w" : "l");
  assert.equal(await user.field("Your name").inputValue(), "");
  await user.enter("Your name", name);
  await user.sees("0 marked, 30 cells still blank.");
  await user.ready();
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

const follow = (user, name) => user.page.getByRole("link", { name }).click();
const commonest = (user, how) =>
  user.page
    .getByRole("list", { name: `Most often ${how}` })
    .getByRole("listitem")
    .allTextContents();

async function paste(user, text, html) {
  const forms = { "text/plain": text, ...(html && { "text/html": html }) };
  await user.page.evaluate((forms) => navigator.clipboard.write([new ClipboardItem(forms)]), forms);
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
      assert.equal(await scan(user, 2), `${siteUrl}?${link}&lang=en`);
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
      await work(user, name, wrong);
      await user.press("Hand in");
      chat.push(await copied(user, "Copy my result"));
    }
    assert.match(await user.dialog.innerText(), /Zoe\s+First try\s+26 of 30\s+Now\s+29 of 30/);
    await user.press("QR code");
    assert.equal(await scan(user), chat[2].split(" ").at(-1));
    await user.reload();
    await user.press("Close");
    await user.press("Go on as Zoe");
    await user.press("Fix the spelling");
    await user.enter("Name", "Zoë");
    await user.press("Hand in");
    chat.push(await copied(user, "Copy my result"));

    await user.page.evaluate(() => localStorage.clear());
    await user.open(RESULTS);
    await paste(user, [chat[0].slice(0, -9), ...chat.slice(1), `> ${chat[1]}`].join("\n"));
    await user.sees("Added 2 results. Updated 1 with newer work. Skipped 1 repeat.");
    assert.match(await user.alert(), /1 link could not be scored. Look for “Sam:/);
    await paste(user, "Sam’s", `<a href="${chat[0].split(" ").at(-1)}">Sam’s</a>`);
    await user.sees("Added 1 result.");
    await user.open(RESULTS);
    assert.deepEqual(await rowsOf(user), [
      "=1+1 <b>李 28 of 30 29 of 30",
      "Sam 29 of 30 29 of 30",
      "Zoë 26 of 30 29 of 30",
    ]);
    assert.deepEqual(await commonest(user, "wrong"), ["9 2 pupils", "15 1 pupil", "21 1 pupil"]);
    assert.deepEqual(await commonest(user, "blank"), ["27 3 pupils"]);
    assert.match(await downloadCsv(user), /^\uFEFFname,.*\r\n"'=1\+1 <b>李",28,/);
    await follow(user, "Zoë");
    await user.sees("9, marked L, right, at first W");
    assert.equal(await user.page.locator(".over-grid").count(), 0);

    for (const link of [GUESS, HARDER_SHEET]) {
      await user.open(link);
      await assertNothingGivenAway(user, link);
    }
    await user.open(PROOF);
    assert.equal(await user.hash(), "#part=proof");
    await user.open(HOME);
    assert.match(await user.page.title(), /Puzzle/);
  },
  { ...CLIPBOARD, viewport: { width: 390, height: 664 } },
);

pageTest(
  "a whole class on one tablet, from an empty start to the CSV",
  async (user) => {
    await user.page.goto(siteUrl);
    await follow(user, "For teachers");
    await follow(user, "the worksheet for 1 to 30");
    await user.ready();
    await user.page.evaluate("window.print = () => {}; 0");
    await user.unfold("For the teacher");
    await user.press("Print the key");
    await user.press("Print the answers");

    // Ann passes the tablet on, with a double tap, and the next child's keys reach no sheet.
    await work(user, "Ann", [9]);
    await user.press("Hand in");
    await user.button("Close").dblclick();
    await user.cell(1).click();
    await user.page.keyboard.press("w");
    await user.sees("1, blank");
    await assertNothingGivenAway(user, "the cover");

    // Cy walks away, and Dee sees whose sheet it is.
    await user.enter("Your name", "Cy");
    await user.press("Mark L");
    await user.reload();
    await user.sees("Cy’s sheet");
    await user.press("Not Cy?");
    await work(user, "Dee", [2]);
    await user.press("Hand in");
    await user.press("Close");

    // Another Ann comes, and somebody starts a sheet as a joke.
    await user.enter("Your name", "Ann");
    await user.press("I am another Ann");
    await user.sees("Ann (2)’s sheet");
    await user.press("Hand in");
    await user.press("Close");
    await user.enter("Your name", "Nobody");
    await user.goTo("Worksheet");

    await user.unfold("For the teacher");
    await follow(user, "Collect the class’s results");
    await user.button("Show the class’s results").waitFor();
    assert.equal(await tableOf(user).count(), 0);
    await user.press("Show the class’s results");
    await user.sees("2 sheets begun but not handed in:");
    await user.press("Nobody");
    await user.press("Remove this sheet");
    await user.press("Remove it");
    await user.press("Cy");
    await user.sees("1, marked L, right");
    await user.press("Cancel");

    // Cy types his name again, and is offered his sheet.
    await user.goTo("Worksheet");
    await user.enter("Your name", "cy");
    await user.dialog.getByRole("button", { name: "Go on as Cy" }).click();
    await user.press("Hand in");
    await user.paste(RESULTS);
    await user.press("Show the class’s results");
    assert.equal(await user.page.getByText("not handed in").count(), 0);
    const rows = [
      "Ann 28 of 30 29 of 30",
      "Ann (2) 0 of 30 0 of 30",
      "Cy 1 of 30 1 of 30",
      "Dee 28 of 30 29 of 30",
    ];
    assert.deepEqual(await rowsOf(user), rows);
    assert.deepEqual((await downloadCsv(user)).split("\r\n").slice(1, 2), [
      '"Ann",28,29,30,"no","[9]","[27]","Classic, 1 to 30",""',
    ]);

    const links = await copied(user, "Copy these results");
    await user.press("Erase these results");
    await user.press("Erase them");
    assert.deepEqual(await user.saved(), {});
    await paste(user, links);
    assert.deepEqual(await rowsOf(user), rows);
  },
  { ...CLIPBOARD, viewport: { width: 800, height: 1200 } },
);

pageTest(
  "results that do not fit one QR code are scanned in turn, and a second scan adds nothing",
  async (tablet) => {
    const names = Array.from({ length: 25 }, (_, at) => `Pupil ${at + 1}`);
    const results = names.map((name) => resultFor(name, { className: "6A" }));
    await tablet.open("#screen=results");
    await tablet.field("Paste results").fill(results.map(messageOf).join("\n"));
    await tablet.press("QR code of these results");
    const teacher = await tablet.otherVisitor();
    for (const place of [1, 2, 3, 1]) {
      await tablet.sees(`Code ${place} of 3`);
      await teacher.open("", await scan(tablet));
      await teacher.press("Add them all");
      await tablet.press("Next code");
    }
    await teacher.sees("Added 0 results. Skipped 11 repeats.");
    await follow(teacher, "See the class’s results");
    const rows = names.map((name) => `${name} 30 of 30 30 of 30`);
    assert.deepEqual(await rowsOf(teacher), rows);
  },
  { viewport: { width: 768, height: 1024 } },
);

pageTest("an older link of a pupil's offers no way to lose the later result", async (user) => {
  const older = resultFor("Ann");
  await user.open(hashOf({ ...older, handIns: 2 }));
  await user.press("Add to the class");
  await user.open(hashOf(older));
  await user.sees("The class list has a later result from this pupil.");
  assert.equal(await user.page.getByRole("button", { name: /Remove|Add to/ }).count(), 0);
});

pageTest(
  "the teacher's guide fits a phone at 200% text",
  async (user) => {
    await user.scaleText(2);
    await user.page.goto(`${siteUrl}teach.html`);
    assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { viewport: { width: 360, height: 760 } },
);

pageTest("the teacher's guide prints on one page", async ({ page }) => {
  await page.goto(`${siteUrl}teach.html`);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
  }
});

pageTest(
  "a scanned result joins the class, whose worksheets are listed and erased apart",
  async (user) => {
    await user.open(hashOf(resultFor("Ann", { last: 40 })));
    await user.button("Add to the class").dblclick();
    await user.press("Remove from the class");
    await user.press("Remove it");
    assert.deepEqual(await user.saved(), {});
    await user.press("Add to the class");
    await follow(user, "See the class’s results");
    await paste(user, messageOf(resultFor("Sam", { sawKey: true })));
    await user.sees("Added 1 result.");
    assert.deepEqual(await rowsOf(user), ["Sam saw the key 30 of 30 30 of 30"]);
    await user.field("Worksheet").selectOption("Classic, 1 to 40");
    assert.deepEqual(await rowsOf(user), ["Ann 40 of 40 40 of 40"]);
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
    await user.field("Class").fill("6A");
    await user.press("QR code for the pupils");
    assert.equal(await scan(user), `${siteUrl}?#n=12&answers=hidden&to=30&class=6A&lang=en`);
    await user.open(`#n=2000&opponent=friend&moves=${Array(1600).fill(1)}`);
    await user.press("QR code of this page");
    await user.sees("too long for a QR code");
  },
  { viewport: { width: 390, height: 720 }, colorScheme: "dark" },
);

pageTest("in a frame, the note about a download says how to take the list along", async (user) => {
  await user.page.goto(`${siteUrl}teach.html`);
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
  assert.match(await user.alert(), /1 link could not be scored/);
});

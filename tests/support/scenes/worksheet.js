import { joinCodes } from "../../../www/results/joined-codes.ts";
import { writeResult } from "../../../www/worksheet/result-code.ts";
import { hashOf, messageOf, resultFor } from "../results.js";

const CLASS = [
  resultFor("Zoë Müller-Lüdenscheidt", { wrong: [9, 15, 21] }),
  resultFor("محمد", { wrong: [9], sawKey: true }),
  resultFor("Sam", { wrong: [2, 9, 15] }),
  resultFor("Sam", { last: 40, className: "6B" }),
];

const SHEET = "#n=12&answers=hidden&to=30&class=6A";
const LONG_NAME = "Zoë Müller-Lüdenscheidt";

/** A test may reach a scene twice on one device. */
async function openEmptyCover(user) {
  await user.open(SHEET);
  await user.page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => /\/(sheets|results)\//.test(key));
    for (const key of keys) localStorage.removeItem(key);
  });
  await user.reload();
  // A sheet's id is drawn at random, and shows in its result's link.
  await user.page.evaluate(() => {
    let draws = 0;
    crypto.getRandomValues = (values) => values.fill(++draws);
  });
}

/** Leaves a sheet for each name, and comes back to the cover. */
async function leaveSheets(user, ...names) {
  await openEmptyCover(user);
  for (const name of names) {
    await user.enter("Your name", name);
    await user.press("Mark L");
    await user.press(`Not ${name}?`);
  }
}

async function showUnfinished(user) {
  await leaveSheets(user, "Al", LONG_NAME);
  await user.open("#screen=results");
  await user.press("Show the class’s results");
}

export const worksheetScenes = {
  "a checked worksheet": async (user) => {
    await openEmptyCover(user);
    await user.enter("Your name", LONG_NAME);
    for (const n of [1, 2, 24, 3]) {
      await user.cell(n).click();
      await user.press("Mark W");
    }
    await user.press("Check");
  },
  "a cover with pupils' sheets": (user) => leaveSheets(user, "Al", LONG_NAME),
  "a worksheet too long to send, with the teacher's tools": async (user) => {
    await user.open("#n=12&answers=hidden&to=600");
    await user.unfold("For the teacher");
  },
  "a class's results": async (user) => {
    await user.open("#screen=results");
    await user.field("Paste results").fill(`${CLASS.map(messageOf).join("\n")}\n#result=v1z7z`);
  },
  "a pupil's result": (user) => user.open(hashOf(CLASS[0])),
  "a tablet's results": (user) => user.open(`#result=${joinCodes(CLASS.map(writeResult))}`),
  "sheets that are not handed in": showUnfinished,
};

export const worksheetDialogs = {
  "the teacher's settings": ["#answers=hidden", "Rules and range", "For the teacher"],
  "the question before Reveal": ["#answers=hidden", "Reveal", "For the teacher"],
  "a QR code": ["#answers=hidden", "QR code of this page"],
  "the question for a namesake": async (user) => {
    await leaveSheets(user, LONG_NAME);
    await user.enter("Your name", LONG_NAME);
  },
  "a result handed in": async (user) => {
    await openEmptyCover(user);
    await user.enter("Your name", "Zoë");
    await user.press("Hand in");
  },
  "a sheet that is not handed in": async (user) => {
    await showUnfinished(user);
    await user.press("Al");
    await user.cell(1).waitFor();
  },
};

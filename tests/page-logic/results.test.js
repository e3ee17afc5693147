import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WILD } from "../../www/game/rules.ts";
import { writeClassCsv } from "../../www/results/class-csv.ts";
import { findResults } from "../../www/results/find-results.ts";
import { packCodes } from "../../www/results/joined-codes.ts";
import { describeAdded, describeDamage, describeRefusals } from "../../www/results/report.ts";
import { judgeResults } from "../../www/results/verdict.ts";
import { LAST_LIST, listWorksheets } from "../../www/worksheet/class-list.ts";
import { describeResult } from "../../www/worksheet/result.ts";
import { writeResult } from "../../www/worksheet/result-code.ts";
import { LEAST_ID } from "../../www/worksheet/sheet.ts";
import { nameWorksheet } from "../../www/worksheet/worksheet.ts";
import { openTab } from "../support/memory.js";
import { resultsOn } from "../support/pupils.js";
import { foundWhole, hashOf, messageOf, resultFor } from "../support/results.js";

const ZOE = resultFor("Zoë", { wrong: [9, 15, 21] });
const SAM = resultFor("Sam", { wrong: [9] });
const linkOf = (result) => `https://school.example/game/${hashOf(result)}`;

/** Pastes the results' messages as the Results screen does. `tab.verdict` is what came of it. */
function paste(tab, ...results) {
  const found = findResults(results.map(messageOf).join("\n")).results;
  tab.verdict = judgeResults(found, tab.records);
  return tab.verdict.kind === "added" ? tab.act({ type: "add", results: found }) : tab;
}

test("the manual's link reads as it says", () => {
  const manual = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
  assert.deepEqual(findResults(/^#result=.*/m.exec(manual)[0]).results.map(describeResult), [
    "Zoë: Classic, 1 to 2. First try 1 of 2, now 2 of 2.",
  ]);
});

test("a link opens the very result, in any script, and saves nothing", () => {
  const names = [
    "محمد",
    "李小龍",
    "علی\u200cرضا",
    "👩‍🏫",
    "<b>&amp;#%",
    "__proto__",
    "😀".repeat(60),
  ];
  for (const name of names) {
    const changes = { rules: WILD, sawKey: true, first: { 2: "L checked" } };
    const result = resultFor(name, { ...changes, last: 500, id: 2 ** 33 - 1 });
    const tab = openTab(`${hashOf(result)}).`);
    assert.deepEqual(tab.screen().opened, [result]);
    const inClass = { ...result, className: [...name].slice(0, 30).join("") };
    assert.deepEqual(openTab(hashOf(inClass)).screen().opened, [inClass]);
    assert.ok(linkOf(inClass).length < 1400);
    assert.deepEqual([tab.hash(), Object.keys(tab.storage)], [hashOf(result), []]);
    assert.deepEqual(resultsOn(paste(tab, result), "min=2&misere=1&to=500"), [result]);
  }
});

test("a chat is read as Windows, mail and spreadsheets save it", () => {
  const results = [ZOE, SAM, resultFor("李"), resultFor("O'Neil & co")];
  const lines = results.map((result) => `[29/12/2026, 09:41:07] Mum: ${messageOf(result)}`);
  const chat = lines.join("\n");
  const inBytes = (text) => Buffer.from(text).toString("latin1");
  const hex = (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  const quotedPrintable = inBytes(chat).replace(/[=\x80-\xff]/g, hex);
  const base64 = (text) => btoa(inBytes(text)).replace(/.{76}/g, "$&\r\n");
  const forms = [
    `\uFEFF${lines.join("\r\n")}\r\n`,
    lines.join("\r"),
    lines.join(" "),
    chat.normalize("NFD"),
    chat.toUpperCase(),
    `${chat}\n\n${`${"QUJD".repeat(19)}\r\n`.repeat(60_000)}`,
    inBytes(lines.slice(0, 2).join("\n")) + lines.slice(2).join("\n"),
    `Time;Answer\r\n${lines.map((line) => `09:41;"${line}";`).join("\r\n\r\n")}`,
    chat.replace(/.{1,60}( |$)|.{60}/gm, "> > $&\r\n"),
    chat.replaceAll("&", "&amp;").replaceAll("'", "&#39;").replaceAll("\n", "<br>"),
    quotedPrintable.replace(/(=..|.){1,70}/g, "$&=\r\n"),
    JSON.stringify(lines),
    ...["", "a", "ab"].map((lead) => `Encoding: base64\r\n\r\n${base64(lead + chat)}\r\n--end`),
  ];
  for (const text of forms) assert.deepEqual(findResults(text), foundWhole(results), text);
  assert.deepEqual(findResults(`${btoa(linkOf(ZOE))}\n${linkOf(SAM)}`).results, [ZOE, SAM]);
});

test("a link that shows other words is found in the paste's HTML, and none counts twice", () => {
  const ann = resultFor("Ann");
  const text = `${linkOf(ZOE)}\nSam's result\n${linkOf(ann).slice(0, 60)}…`;
  const anchor = (result, words) => `<li><a href="${linkOf(result)}&amp;x=1">${words}</a></li>`;
  const html = text.split("\n").map((words, at) => anchor([ZOE, SAM, ann][at], words));
  assert.deepEqual(findResults(text, html.join("")), foundWhole([ZOE, SAM, ann]));
  const cut = `<a href="${linkOf(SAM).slice(0, -3)}">Sam's result</a>`;
  assert.match(
    describeDamage(findResults("Sam's result", cut)),
    /1 link could not be scored\. Look for “Sam's result”/,
  );
});

test("a cut copy of a result that the paste holds whole raises no alarm", () => {
  const message = messageOf(ZOE);
  for (let at = 1; at < message.length; at++) {
    const cut = message.slice(0, at);
    // A link that is cut before the end of its count of hand-ins could be a later one.
    const alarms = /#result(=.{0,15})?$/.test(cut) ? 1 : 0;
    for (const text of [`Subject: ${cut}…\n\n${message}`, `${message}\n\nThanks!\n> ${cut}`]) {
      const { results, damaged } = findResults(text);
      assert.deepEqual([results, damaged], [[ZOE], alarms], text);
    }
  }
});

test("a later link that is cut anywhere is reported, though the first is there whole", () => {
  const later = hashOf({ ...ZOE, handIns: 2 });
  for (let at = "#result".length; at < later.length; at++) {
    const { results, damaged } = findResults(`${messageOf(ZOE)}\nAgain: ${later.slice(0, at)}`);
    assert.deepEqual([results, damaged], [[ZOE], 1], later.slice(0, at));
  }
});

test("a link may show its own address cut short, and a photo beside it does not count", () => {
  const words = `${linkOf(ZOE).slice(0, 46)}…`;
  const photo = `<img src="data:image/png;base64,${"QUJD".repeat(1_500_000)}">`;
  const html = `${photo}<a href="${linkOf(ZOE)}">${words}</a>`;
  assert.deepEqual(findResults(words, html), foundWhole([ZOE]));
});

test("a pupil's own words raise no alarm", () => {
  const text = `Tom: I got first try 28 of 30!\n${describeResult(ZOE)}\n${messageOf(SAM)}`;
  assert.deepEqual(findResults(text), foundWhole([SAM]));
});

test("the report names the sender, wherever a chat puts the name and the time", () => {
  const leads = [
    "[29/12/2026, 09:41:07] Ada Example: ",
    "12/29/26, 9:41\u202fAM - Ada Example: ",
    "Ada Example, [29.12.2026 09:41]\n",
    "2026-12-29 09:41:07\tAda Example\t",
  ];
  for (const lead of leads) {
    const found = findResults(`${messageOf(SAM)}\n${lead}${linkOf(ZOE).slice(0, -9)}`);
    assert.match(found.senders.join("|"), /^Ada Example[:,]?$/, lead);
  }
});

test("where nothing can be read, the page says what to paste instead", () => {
  const verdict = judgeResults(findResults("Here is mine, Miss").results, openTab().records);
  assert.match(describeAdded(verdict), /^No result was found\. Paste the pupils’ messages/);
});

test("a link cut or changed anywhere is reported, never scored, and spoils no other", () => {
  const hash = hashOf(ZOE);
  for (let at = "#result".length; at < hash.length; at++) {
    const changed = hash.slice(0, at) + (hash[at] === "1" ? "2" : "1") + hash.slice(at + 1);
    for (const damaged of at > "#result".length ? [hash.slice(0, at), changed] : ["#result"]) {
      const found = findResults(`Hello\nZoë: ${damaged}\n${hashOf(SAM)}`);
      assert.deepEqual(found, { ...foundWhole([SAM]), damaged: 1, senders: ["Zoë:"] }, damaged);
      const tab = openTab(damaged);
      assert.deepEqual([tab.screen().opened, tab.state.linkProblems.length], [[], 1], damaged);
    }
  }
  assert.deepEqual(findResults(`${messageOf(SAM)} Zoë: ${hash.slice(0, -1)}`).senders, ["Zoë:"]);
});

test("a repeat counts once, namesakes both stay, and worksheets are kept apart", () => {
  const [namesake, other] = [{ ...SAM, id: LEAST_ID }, resultFor("Ann", { last: 40 })];
  const tab = paste(openTab("#screen=results"), other, ZOE, SAM, namesake, ZOE);
  assert.match(describeAdded(tab.verdict), /^Added 4 results\. Skipped 1 repeat\. .* 2 lists/);
  const later = openTab("#screen=results", tab.storage);
  assert.deepEqual([resultsOn(later), resultsOn(later, "to=40")], [[ZOE, SAM, namesake], [other]]);
  later.act({ type: "remove", result: SAM }).act({ type: "erase", worksheet: other });
  assert.deepEqual([resultsOn(later), resultsOn(later, "to=40")], [[ZOE, namesake], []]);
});

test("the later of a pupil's two results stands, in whichever order they come", () => {
  const again = { ...ZOE, handIns: 2, sawKey: true };
  assert.deepEqual(resultsOn(paste(openTab("#screen=results"), ZOE, again)), [again]);
  assert.deepEqual(resultsOn(paste(openTab("#screen=results"), again, ZOE)), [again]);
});

test("a corrected name keeps its row, but one id from release 0.3.0 may be two pupils", () => {
  for (const [id, names] of [
    [LEAST_ID, ["Zoë"]],
    [LEAST_ID - 1, ["Zoe", "Zoë"]],
  ]) {
    const results = [resultFor("Zoe", { id }), resultFor("Zoë", { id, handIns: 2 })];
    const rows = resultsOn(paste(openTab("#screen=results"), ...results));
    assert.deepEqual(
      rows.map(({ name }) => name),
      names,
    );
  }
});

test("two results with one id and count but other marks are no repeat", () => {
  const tab = paste(openTab("#screen=results"), ZOE, resultFor("Zoë"));
  assert.deepEqual([resultsOn(tab), describeAdded(tab.verdict)], [[ZOE], "Added 1 result."]);
  assert.match(describeRefusals(tab.verdict), /“Zoë” differs from the one listed/);
});

test("past a limit nothing is added, and the limit is named", () => {
  const many = Array.from({ length: 2000 }, (_, at) => ({ ...ZOE, id: LEAST_ID + at }));
  const tab = paste(paste(openTab("#screen=results"), ...many), SAM);
  assert.equal(resultsOn(tab).length, 2000);
  assert.match(describeRefusals(tab.verdict), /at most 2000 results/);
  const tooLong = findResults(linkOf(ZOE).padEnd(5_000_001));
  assert.deepEqual(tooLong.results, []);
  assert.match(describeDamage(tooLong), /at most 5,000,000 characters/);
  assert.match(describeDamage(findResults("#result=".repeat(20_000))), /20,000 links could not/);
});

test("each class has its own list, whatever its capitals, and the last one used is known", () => {
  const hugos = ["6A", "6B", "6a"].map((className, at) =>
    resultFor("Hugo", { className, id: LEAST_ID + at }),
  );
  const tab = paste(paste(openTab("#screen=results"), hugos[0], hugos[2]), hugos[1], hugos[0]);
  const count = ({ worksheet, list }) => [worksheet.className, Object.keys(list).length];
  assert.deepEqual(listWorksheets(tab.records).map(count), [
    ["6A", 2],
    ["6B", 1],
  ]);
  assert.equal(tab.records.get(LAST_LIST).key, "to=30&class=6b");
  tab.act({ type: "erase", worksheet: hugos[1] });
  assert.deepEqual(Object.keys(tab.storage), ["divisor-game/2/results/to=30&class=6a"]);
});

test("a tablet's results go into few links, which open as those results and save nothing", () => {
  const results = Array.from({ length: 40 }, (_, at) =>
    resultFor(`李 ${at}`, { className: at % 2 ? "6B" : "", last: at === 7 ? 500 : 30 }),
  );
  const packs = packCodes(results.map(writeResult));
  assert.ok(packs.length <= 5 && packs.every(({ length }) => length <= 900));
  const tabs = packs.map((pack) => openTab(`#result=${pack}`));
  assert.deepEqual(
    tabs.flatMap((tab) => tab.screen().opened),
    results,
  );
  for (const [at, tab] of tabs.entries()) {
    assert.deepEqual([tab.hash(), { ...tab.storage }], [`#result=${packs[at]}`, {}]);
  }
  const pasted = packs.map((pack) => `https://school.example/?#result=${pack}`).join("\n");
  assert.deepEqual(findResults(pasted), foundWhole(results));
  const cut = openTab(`#result=${packs[0].slice(0, -9)}`);
  assert.deepEqual(cut.screen().opened, tabs[0].screen().opened.slice(0, -1));
  assert.match(cut.state.linkProblems.join(), /some of its results are missing/);
});

const writeLines = (result) => writeClassCsv(result, [result]).pieces[0].split("\r\n");

test("the CSV has each fact once, in a form that a spreadsheet does not change", () => {
  const first = { 1: "W checked", 2: "L checked", 3: "L checked" };
  assert.deepEqual(writeLines(resultFor('Zoë "Z", M', { last: 5, first, sawKey: true })), [
    "\uFEFFname,first_try,now,out_of,saw_key,wrong_at_first_try,blank_at_first_try,worksheet,class",
    '"Zoë ""Z"", M",1,5,5,"yes","[1, 2]","[4, 5]","Classic, 1 to 5",""',
    "",
  ]);
});

test("the CSV names the worksheet as English does, and its class last", () => {
  for (const minDivisor of [1, 2, 3]) {
    for (const misere of [false, true]) {
      const result = resultFor("Ann", { rules: { minDivisor, misere } });
      const row = writeLines({ ...result, className: "六年级/1" })[1];
      assert.ok(row.endsWith(`,"${nameWorksheet(result)}","六年级/1"`), row);
    }
  }
  const result = resultFor("Ann", { className: "=6/é" });
  assert.ok(writeLines(result)[1].endsWith(`,"'=6/é"`));
  assert.equal(writeClassCsv(result, []).name, "divisor-game-1-to-30-6-é-results.csv");
});

test("a name stays text in a spreadsheet, even one that splits rows at semicolons", () => {
  const writeRow = (name) => writeLines(resultFor(name))[1];
  for (const name of [
    "=1+1",
    "+1",
    "-1",
    "@A1",
    "＝1",
    "007",
    "1/2",
    "TRUE",
    "May 4",
    "4 Sept",
    "6E2",
    "6 pm",
    "1月2日",
  ]) {
    assert.ok(writeRow(name).startsWith(`"'${name}",30,`), name);
  }
  for (const name of [
    "May",
    "O'Neil",
    "李",
    "Ann; Ben",
    "Maria 5B",
    "Mark 2",
    "Sam (2)",
    "6A",
    "6年1班",
  ]) {
    assert.ok(writeRow(name).startsWith(`"${name}",30,`), name);
  }
  for (const name of ["Bob;=6*7;", "Bob; +1", 'Bob;"=1"', "a;;@b"]) {
    for (const cell of writeRow(name).split(";")) assert.doesNotMatch(cell, /^[\s"]*[-=+@]/, name);
  }
});

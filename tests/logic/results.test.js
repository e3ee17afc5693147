import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WILD } from "../../www/game/rules.ts";
import { classCsv } from "../../www/results/class-csv.ts";
import { findResults } from "../../www/results/find-results.ts";
import { CLASS_LISTS } from "../../www/worksheet/class-list.ts";
import { LEAST_ID, resultLine } from "../../www/worksheet/result.ts";
import { readResult } from "../../www/worksheet/result-code.ts";
import { openTab } from "../support/memory.js";
import { hashOf, messageOf, resultFor } from "../support/results.js";

const ZOE = resultFor("Zoë", { wrong: [9, 15, 21] });
const SAM = resultFor("Sam", { wrong: [9], id: 8 });
const linkOf = (result) => `https://school.example/game/${hashOf(result)}`;
const paste = (tab, ...results) =>
  tab.act({ type: "add", ...findResults(results.map(messageOf).join("\n")) });
const listed = (tab, sheet = "to=30") =>
  Object.values(tab.records.get(CLASS_LISTS, sheet) ?? {}).map(readResult);

test("the manual's link reads as it says", () => {
  const manual = readFileSync(new URL("../../docs/class.md", import.meta.url), "utf8");
  assert.deepEqual(findResults(/^#result=.*/m.exec(manual)[0]).results.map(resultLine), [
    "Zoë: Classic, 1 to 2. First try 1 of 2, now 2 of 2. Key not opened.",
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
    const changes = { rules: WILD, key: "earlier", start: "cleared", first: { 2: "L checked" } };
    const result = resultFor(name, { ...changes, last: 500, id: 2 ** 32 - 1 });
    const tab = openTab(`${hashOf(result)}).`);
    assert.deepEqual(tab.screen().opened, result);
    assert.deepEqual([tab.hash(), Object.keys(tab.storage)], [hashOf(result), []]);
    assert.deepEqual(listed(paste(tab, result), "min=2&misere=1&to=500"), [result]);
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
  for (const text of forms) assert.deepEqual(findResults(text), { results, problems: [] }, text);
  assert.deepEqual(findResults(`${btoa(linkOf(ZOE))}\n${linkOf(SAM)}`).results, [ZOE, SAM]);
});

test("a message cut anywhere after its first score is reported once, with the pupil's name", () => {
  const message = messageOf(ZOE);
  for (let at = message.indexOf(", now"); at < message.length; at++) {
    for (const next of [messageOf(SAM), linkOf(SAM)]) {
      const { results, problems } = findResults(`${message.slice(0, at)}\n${next}`);
      assert.deepEqual(results, [SAM]);
      assert.match(problems.join(), /: 1 link \(line 1, “Zoë: /, message.slice(0, at));
    }
  }
});

test("the report names the sender, wherever a chat puts the name and the time", () => {
  const leads = [
    "[29/12/2026, 09:41:07] Ada Example: ",
    "12/29/26, 9:41\u202fAM - Ada Example: ",
    "Ada Example, [29.12.2026 09:41]\n",
    "2026-12-29 09:41:07\tAda Example\t",
  ];
  for (const lead of leads) {
    const { problems } = findResults(`${messageOf(SAM)}\n${lead}${linkOf(ZOE).slice(0, -9)}`);
    assert.match(problems.join(), /1 link \(line \d, “Ada Example[:,]?”\)/, lead);
  }
});

test("where nothing can be read, the page says what to paste instead", () => {
  const tab = openTab("#screen=results").act({ type: "add", ...findResults("Here is mine, Miss") });
  assert.match(tab.screen().news, /^No result could be read\. Paste the plain text/);
});

test("a link cut or changed anywhere is reported, never scored, and spoils no other", () => {
  const hash = hashOf(ZOE);
  for (let at = "#result".length; at < hash.length; at++) {
    const changed = hash.slice(0, at) + (hash[at] === "1" ? "2" : "1") + hash.slice(at + 1);
    for (const damaged of at > "#result".length ? [hash.slice(0, at), changed] : ["#result"]) {
      const { results, problems } = findResults(`Hello\nZoë: ${damaged}\n${hashOf(SAM)}`);
      assert.deepEqual(results, [SAM], damaged);
      assert.match(problems.join(), /1 link \(line 2, “Zoë:”\)/, damaged);
      const tab = openTab(damaged);
      assert.deepEqual([tab.screen().opened, tab.state.linkProblems.length], [null, 1], damaged);
    }
  }
  const [report] = findResults(`${messageOf(SAM)} Zoë: ${hash.slice(0, -1)}`).problems;
  assert.match(report, /line 1, “Zoë:”/);
});

test("a repeat counts once, namesakes both stay, and worksheets are kept apart", () => {
  const [namesake, other] = [{ ...SAM, id: 9 }, resultFor("Ann", { last: 40 })];
  const tab = paste(openTab("#screen=results"), other, ZOE, SAM, namesake, ZOE);
  assert.match(tab.screen().news, /^Added 4 results\. Skipped 1 repeat\. .* 2 worksheets/);
  assert.equal(tab.screen().listed, "to=30");
  const later = openTab("#screen=results", tab.storage);
  assert.deepEqual([listed(later), listed(later, "to=40")], [[ZOE, SAM, namesake], [other]]);
  later.act({ type: "remove", result: SAM }).act({ type: "erase", sheet: "to=40" });
  assert.deepEqual([listed(later), listed(later, "to=40")], [[ZOE, namesake], []]);
});

test("the later of a pupil's two results stands, in whichever order they come", () => {
  const again = { ...ZOE, handIns: 2, key: "opened" };
  assert.deepEqual(listed(paste(openTab("#screen=results"), ZOE, again)), [again]);
  assert.deepEqual(listed(paste(openTab("#screen=results"), again, ZOE)), [again]);
});

test("a corrected name keeps its row, but one id from release 0.3.0 may be two pupils", () => {
  for (const [id, names] of [
    [LEAST_ID, ["Zoë"]],
    [LEAST_ID - 1, ["Zoe", "Zoë"]],
  ]) {
    const results = [resultFor("Zoe", { id }), resultFor("Zoë", { id, handIns: 2 })];
    const rows = listed(paste(openTab("#screen=results"), ...results));
    assert.deepEqual(
      rows.map(({ name }) => name),
      names,
    );
  }
});

test("two results with one id and count but other marks are no repeat", () => {
  const tab = paste(openTab("#screen=results"), ZOE, resultFor("Zoë"));
  assert.deepEqual([listed(tab), tab.screen().news], [[ZOE], "Added 1 result."]);
  assert.match(tab.screen().problems.join(), /“Zoë” differs from the one listed/);
});

test("past a limit nothing is added, and the limit is named", () => {
  const many = Array.from({ length: 2000 }, (_, id) => ({ ...ZOE, id }));
  const tab = paste(paste(openTab("#screen=results"), ...many), SAM);
  assert.equal(listed(tab).length, 2000);
  assert.match(tab.screen().problems[0], /at most 2000 results/);
  const tooLong = findResults(linkOf(ZOE).padEnd(5_000_001));
  assert.deepEqual(tooLong.results, []);
  assert.match(tooLong.problems[0], /at most 5,000,000 characters/);
  assert.match(findResults("#result=".repeat(20_000)).problems[0], /20,000 links .*; 19960 more/);
});

test("the CSV keeps its first eight columns, and repeats name and lists as text", () => {
  const rowOf = (result) => classCsv(result, [result]).pieces[0].split("\r\n");
  const first = { 1: "W checked", 2: "L checked", 3: "L checked" };
  assert.deepEqual(rowOf(resultFor("007", { last: 5, first, start: "inherited" })), [
    "\uFEFFname,first_try,now,out_of,key,cleared,wrong_at_first_try,worksheet,name_as_text,wrong_as_text,blank_as_text,inherited",
    '"007",1,5,5,"not opened","no","1, 2","Classic, 1 to 5","“007”","[1, 2]","[4, 5]","yes"',
    "",
  ]);
  for (const name of ["=1+1", "+1", "-1", "@A1", "＝1"]) {
    assert.ok(rowOf(resultFor(name))[1].startsWith(`"'${name}",30,`), name);
  }
  assert.match(rowOf(resultFor('Zoë "Z", M'))[1], /^"Zoë ""Z"", M",30,/);
});

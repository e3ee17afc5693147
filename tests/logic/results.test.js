import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { winTable } from "divisor-game";
import { WILD } from "../../www/game/rules.ts";
import { classCsv } from "../../www/results/class-csv.ts";
import { CLASS_LISTS, commonMistakes, resultsIn } from "../../www/results/class-list.ts";
import { findResults } from "../../www/results/find-results.ts";
import { resultLine } from "../../www/worksheet/result.ts";
import { openTab } from "../support/memory.js";
import { hashOf, messageOf, resultFor } from "../support/results.js";

const ZOE = resultFor("Zoë", { wrong: [9, 15, 21] });
const SAM = resultFor("Sam", { wrong: [9], id: 8 });
const linkOf = (result) => `https://school.example/game/${hashOf(result)}`;
const paste = (tab, ...results) =>
  tab.act({ type: "add", ...findResults(results.map(messageOf).join("\n")) });
const listed = (tab, sheet = "to=30") => resultsIn(tab.records.get(CLASS_LISTS, sheet) ?? {});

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
    const changes = { rules: WILD, key: "earlier", restarted: true, first: { 2: "L checked" } };
    const result = resultFor(name, { ...changes, last: 500, id: 2 ** 32 - 1 });
    const tab = openTab(`${hashOf(result)}).`);
    assert.deepEqual(tab.screen().opened, result);
    assert.deepEqual([tab.hash(), Object.keys(tab.storage)], [hashOf(result), []]);
    assert.deepEqual(listed(paste(tab, result), "min=2&misere=1&to=500"), [result]);
  }
});

test("links are found whatever mail and chat have done to them", () => {
  const wrap = (text, width, by) => text.match(new RegExp(`.{1,${width}}`, "g")).join(by);
  const ways = [
    (link) => `(${link}).`,
    (link) => `[12:01] Sam: <${link}|my result>, thanks`,
    (link) => `[here](${link})`,
    (link) => `"Sam";"${link}"\t3`,
    (link) => `<a href="${link.replace("=", "&#61;")}">my result</a>`,
    (link) => `${link}&amp;utm_source=mail`,
    (link) => `${link}thanks`,
    (link) => link.toUpperCase(),
    (link) => link.replace("#", "?"),
    (link) => link.replace("=", "\\u003d"),
    (link) => `https://scan.example/?url=${encodeURIComponent(link)}&data=05`,
    (link) => encodeURIComponent(encodeURIComponent(link)),
    (link) => `https://scan.example/?u=${link.replace("#", "-23").replace("=", "-3D")}&d=Dw`,
    ...["<wbr>", "<br />", "\\n", "%0A", "\n&gt; "].map((by) => (link) => wrap(link, 50, by)),
  ];
  for (let width = 10; width <= 76; width++) {
    for (const by of ["\n", "\r\n> > ", " ", "\u200b"]) ways.push((link) => wrap(link, width, by));
    ways.push((link) => wrap(link.replace("=", "=3D"), width, "=\r\n"));
  }
  for (const way of ways) {
    const text = `See #results for my result.\n${way(linkOf(ZOE))}\n${way(linkOf(SAM))}`;
    assert.deepEqual(findResults(text), { results: [ZOE, SAM], problems: [] }, text);
  }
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
  assert.deepEqual([listed(later), listed(later, "to=40")], [[SAM, namesake, ZOE], [other]]);
  later.act({ type: "remove", result: SAM }).act({ type: "erase", sheet: "to=40" });
  assert.deepEqual([listed(later), listed(later, "to=40")], [[namesake, ZOE], []]);
});

test("the later of a pupil's two results stands, in whichever order they come", () => {
  const again = { ...ZOE, handIns: 2, key: "opened" };
  assert.deepEqual(listed(paste(openTab("#screen=results"), ZOE, again)), [again]);
  assert.deepEqual(listed(paste(openTab("#screen=results"), again, ZOE)), [again]);
});

test("the commonest mistakes are of the first try, and a blank is none", () => {
  const results = [ZOE, SAM, resultFor("Ann", { wrong: [21, 9] }), { ...SAM, first: {} }];
  assert.equal(commonMistakes(results, winTable(30)).join(" "), "9,3 21,2 15,1");
});

test("past a limit nothing is added, and the limit is named", () => {
  const many = Array.from({ length: 2000 }, (_, id) => ({ ...ZOE, id }));
  const tab = paste(paste(openTab("#screen=results"), ...many), SAM);
  assert.equal(listed(tab).length, 2000);
  assert.match(tab.screen().problems[0], /at most 2000 results/);
  const tooLong = findResults(linkOf(ZOE).padEnd(5_000_001));
  assert.deepEqual(tooLong.results, []);
  assert.match(tooLong.problems[0], /at most 5,000,000 characters/);
  assert.match(findResults("#result=".repeat(10_001)).problems[0], /at most 10,000 links/);
});

test("in the CSV a name stays text", () => {
  const names = ["=1+1", "+1", "-1", "@A1", "＝1", 'Zoë "Z", M'];
  const [text] = classCsv(
    ZOE,
    names.map((name) => ({ ...ZOE, name })),
  ).pieces;
  const rest = ',27,30,30,"not opened","no","9, 15, 21","Classic, 1 to 30"';
  assert.deepEqual(text.split("\r\n"), [
    "\uFEFFname,first_try,now,out_of,key,cleared,wrong_at_first_try,worksheet",
    ...["'=1+1", "'+1", "'-1", "'@A1", "'＝1", 'Zoë ""Z"", M'].map((name) => `"${name}"${rest}`),
    "",
  ]);
});

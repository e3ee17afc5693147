// One repair serves the address, pasted progress and pasted results.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readPastedProgress, writeProgress } from "../../www/puzzles/progress-link.ts";
import { findResults } from "../../www/results/find-results.ts";
import { describeResult } from "../../www/worksheet/result.ts";
import { openTab } from "../support/memory.js";
import { foundWhole, hashOf, resultFor } from "../support/results.js";

const SITE = "https://school.example/game/?";
const wrap = (text, width, by) => text.match(new RegExp(`.{1,${width}}`, "g")).join(by);

const WAYS = [
  (link) => `(${link}).`,
  (link) => `[12:01] Sam: <${link}|mine>, thanks`,
  (link) => `Is this it? ${link}\r\n\r\nSent from my phone`,
  (link) => `"Sam";"${link}"\t3`,
  (link) => `<a href="${link.replace("=", "&#61;")}">mine</a>`,
  (link) => link.replace("=", "&#x3D;"),
  (link) => `${link}&amp;utm_source=mail`,
  (link) => `${link}thanks`,
  (link) => link.toUpperCase(),
  (link) => link.replace("?#", "#"),
  (link) => link.replace("?#", "?"),
  (link) => link.replace("#", "%23"),
  (link) => link.replace("?#", "%2523"),
  (link) => link.replace("=", "\\u003d"),
  (link) => `https://scan.example/?url=${encodeURIComponent(link)}&data=05`,
  (link) => encodeURIComponent(encodeURIComponent(link)),
];
for (let width = 10; width <= 76; width++) {
  const breaks = ["\n", "\r\n> > ", "\u200b", "<wbr>", "<br />", "\\n", "%0A", "\n&gt; ", "&shy;"];
  for (const by of breaks) WAYS.push((link) => wrap(link, width, by));
  for (const by of ["=\r\n", "=20\r\n> "]) {
    WAYS.push((link) => wrap(link, width, "\0").replace("=", "=3D").replaceAll("\0", by));
  }
}

test("pasted progress is read whatever mail and chat have done to it", () => {
  const progress = { 1: { solved: 1 }, "2026-12-25": { solved: 1, helped: 1 } };
  for (const way of WAYS) {
    const text = way(`${SITE}#progress=${writeProgress(progress)}`);
    assert.deepEqual(readPastedProgress(text), { progress, problem: null }, text);
  }
});

test("pasted results are too, with their lines or without", () => {
  const results = [resultFor("Zoë", { wrong: [9] }), resultFor("Sam", { className: "6A" })];
  const further = [
    (link) => `https://scan.example/?u=${link.replace("#", "-23").replace("=", "-3D")}&d=Dw`,
    (link) => wrap(link, 20, " "),
    (link) => link.replace("#result=", "#res=20\n> ult="),
    (link) => link.replace("#result", "#res<wbr>ult"),
  ];
  for (const way of [...WAYS, ...further]) {
    const [zoe, sam] = results.map((result) => way(SITE + hashOf(result)));
    const text = `See #results for my result.\n${describeResult(results[0])} ${zoe}\n${sam}`;
    assert.deepEqual(findResults(text), foundWhole(results), text);
  }
});

test("a link whose # was escaped opens as it was meant", () => {
  for (const hash of ["#n=12&answers=hidden&to=30", "#puzzle=3", hashOf(resultFor("Zoë"))]) {
    for (const query of [hash.replace("#", "%23"), encodeURIComponent(hash)]) {
      const tab = openTab(`?${query}`);
      assert.deepEqual([tab.hash(), tab.window.location.search], [hash, ""]);
    }
  }
});

test("neither a tracker's field nor a line's end changes a link", () => {
  assert.equal(openTab("?utm_term=a%26n%3D5").hash(), "#n=20");
  assert.equal(openTab("#n=12&to=20%0A").hash(), "#n=12&to=20");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { findLookUps, growCallTree } from "../../www/lesson/calls.ts";
import { CODE_LANGUAGES, LINE_PATTERNS, writeListing } from "../../www/lesson/listings.ts";
import { TABLE_SIZES, traceTable } from "../../www/lesson/trace.ts";
import { CHART_LAST, countTriesUpTo } from "../../www/lesson/work.ts";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

const METHODS = ["recursion", "memo", "table", "formula"];

for (const language of CODE_LANGUAGES) {
  test(`each kind of step marks a line of its own in the ${language} listing`, () => {
    const lines = writeListing("table", language).split("\n");
    const marked = Object.values(LINE_PATTERNS).map((pattern) =>
      lines.filter((line) => pattern.test(line)),
    );
    assert.ok(marked.every((matches) => matches.length === 1));
    assert.equal(new Set(marked.flat()).size, marked.length);
  });
}

test("each listing has the form and the names that LeetCode 1025 takes, and no main", () => {
  const forms = {
    JavaScript: /^var divisorGame = function\(n\) \{$/m,
    Python: /^class Solution:$.*^ {2}def divisorGame\(self, n\):$/ms,
    Java: /^class Solution \{$.*^ {2}public boolean divisorGame\(int n\) \{$/ms,
    "C++": /^class Solution \{\npublic:$.*^ {2}bool divisorGame\(int n\) \{$/ms,
  };
  for (const language of CODE_LANGUAGES) {
    for (const method of METHODS) {
      assert.match(writeListing(method, language), forms[language]);
      assert.doesNotMatch(writeListing(method, language), /main|print|console/i);
    }
  }
});

/** Runs a JavaScript listing afresh, and reports each call and each remainder that it works out. */
function watch(method, n, { onCall = () => {}, onTry = () => {} }) {
  const code = writeListing(method, "JavaScript")
    .replace("function(n) {", "$& onCall(n);")
    .replace(/(\w) % (\w)/, "(onTry($1, $2), $&)");
  new Function("onCall", "onTry", `${code} divisorGame(${n});`)(onCall, onTry);
}

function callsOf(method, n) {
  const asked = [];
  watch(method, n, { onCall: (position) => asked.push(position) });
  return asked;
}

test("the trace tries exactly the x that the listing tries", () => {
  for (const last of TABLE_SIZES) {
    const tried = [];
    watch("table", last, { onTry: (n, x) => tried.push([n, x]) });
    const steps = traceTable(last);
    assert.deepEqual(
      steps.filter(({ line }) => line === "look").map(({ n, x }) => [n, x]),
      tried,
    );
    assert.ok(steps.every(({ looksAt = 1, settled }) => looksAt <= settled));
  }
});

test("every count of the chart is the number of tries in a run of the listing", () => {
  const work = countTriesUpTo(CHART_LAST);
  for (const n of upTo(CHART_LAST)) {
    for (const method of METHODS) {
      let tries = 0;
      watch(method, n, { onTry: () => tries++ });
      assert.equal(work.get(n)[method], tries, `${method} of ${n}`);
    }
  }
});

test("the drawn calls are those of the listings, with and without a memo", () => {
  for (const n of upTo(21)) {
    const calls = growCallTree(n);
    assert.deepEqual(
      calls.map((call) => call.n),
      callsOf("recursion", n),
    );
    assert.deepEqual(
      findLookUps(calls).map((call) => call.n),
      callsOf("memo", n).filter((position, index, all) => all.indexOf(position) < index),
    );
  }
});

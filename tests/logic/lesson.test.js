import assert from "node:assert/strict";
import { test } from "node:test";
import { CALL_STARTS, callSentence, callsFrom, stepsOf } from "../../www/lesson/calls.ts";
import { isShown, knownToWin } from "../../www/lesson/exploring.ts";
import { LESSON } from "../../www/lesson/state.ts";
import { grow } from "../../www/lesson/tree.ts";
import { openTab } from "../support/memory.js";
import { divisorsOf, search } from "../support/search.js";

test("whichever branches are open, the tree claims only what is true", () => {
  const tree = grow(6, (n) => divisorsOf(n));
  const forks = tree.filter(({ children }) => children.length > 0).map(({ id }) => id);
  for (let choice = 0; choice < 2 ** forks.length; choice++) {
    const opened = forks.filter((_, index) => (choice >> index) & 1);
    for (const node of tree.filter((each) => isShown(each, opened))) {
      assert.notEqual(knownToWin(node, opened), !search([node.n]).wins);
    }
  }
  for (const node of tree) assert.equal(knownToWin(node, forks), search([node.n]).wins);
});

test("one winning move settles a position, and a careless one does not", () => {
  const [four, three, two, , twoAtOnce] = grow(4, (n) => divisorsOf(n));
  assert.equal(knownToWin(four, [four.id, three.id, two.id]), true);
  assert.equal(knownToWin(four, [four.id, twoAtOnce.id]), null);
});

test("every call returns its true answer after the calls below it, and the last says who wins", () => {
  for (const start of CALL_STARTS) {
    const calls = callsFrom(start);
    const waiting = [];
    let sentence;
    for (const step of stepsOf(calls[0])) {
      const { n, parent } = step.call;
      sentence = callSentence(step, calls);
      if (step.returns) {
        assert.equal(waiting.pop(), step.call);
        const [verdict, letter] = search([n]).wins ? ["wins", "W"] : ["loses", "L"];
        assert.ok(sentence.includes(`so ${n} ${verdict}.`), sentence);
        if (parent)
          assert.ok(sentence.endsWith(`${letter} goes back up to ${parent.n}.`), sentence);
      } else {
        assert.equal(waiting.at(-1) ?? null, parent);
        waiting.push(step.call);
      }
    }
    assert.ok(sentence.endsWith(`so ${start} loses. Alice starts, so Bob wins.`), sentence);
  }
});

test("a look at the lesson's start, in the same tab, keeps the place in the table", () => {
  const change = (changes) => ({ type: "change", change: changes });
  const tab = openTab("#part=table").act(change({ last: 20, step: 7 }));
  tab
    .paste("#screen=lesson")
    .act(change({ rowSize: 3 }))
    .reload();
  assert.deepEqual(tab.records.get(LESSON), { part: "table", last: 20, step: 7 });
  const { part, last, step } = tab.go(-1).screen();
  assert.deepEqual([part, last, step], ["table", 20, 7]);
});

test("two tabs keep each other's choices, and damaged data is told from sound", () => {
  const first = openTab("#part=table");
  const second = openTab("#screen=lesson", first.storage).act({
    type: "language",
    language: "C++",
  });
  first.act({ type: "change", change: { last: 20, step: 7 } });
  second.act({ type: "change", change: { part: "memo" } });
  assert.deepEqual(first.refresh().records.get(LESSON), {
    language: "C++",
    part: "memo",
    last: 20,
    step: 7,
  });
  for (const sound of [{}, { step: 9999 }]) assert.ok(LESSON.isSound(sound));
  for (const data of [
    { part: "end" },
    { last: 1e9 },
    { step: -1 },
    { step: "1" },
    { language: "Go" },
  ]) {
    assert.ok(!LESSON.isSound(data), JSON.stringify(data));
  }
});

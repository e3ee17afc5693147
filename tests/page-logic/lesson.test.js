import assert from "node:assert/strict";
import { test } from "node:test";
import { winTable } from "divisor-game";
import { CALL_STARTS, findCallReason, growCallTree, listSteps } from "../../www/lesson/calls.ts";
import { applyKey, findNodeReason, isShown, judgeNode } from "../../www/lesson/exploring.ts";
import { describeCall, describeNode, describeStep } from "../../www/lesson/sentences.ts";
import { LESSON } from "../../www/lesson/state.ts";
import { TABLE_SIZES, traceTable } from "../../www/lesson/trace.ts";
import { growTree } from "../../www/lesson/tree.ts";
import { openTab, storageWith } from "../support/memory.js";
import { divisorsOf, search } from "../support/search.js";

const listLeaves = (n) => divisorsOf(n).map((x) => n - x);

/** Whether each kind of reason is true of its position. */
const CLAIMS = {
  "no-move": ({ n }) => listLeaves(n).length === 0,
  "winning-move": ({ n, leaves }) => listLeaves(n).includes(leaves) && !search([leaves]).wins,
  "every-move-loses": ({ n }) => listLeaves(n).length > 0 && !search([n]).wins,
  closed: ({ n }) => listLeaves(n).length > 0,
  undecided: ({ n, choices }) => String(choices) === String(listLeaves(n)),
};
const assertTrue = (reason) => assert.ok(CLAIMS[reason.kind](reason), JSON.stringify(reason));

test("whichever branches are open, the tree claims only what is true", () => {
  const tree = growTree(6, (n) => divisorsOf(n));
  const forks = tree.filter(({ children }) => children.length > 0).map(({ id }) => id);
  for (let choice = 0; choice < 2 ** forks.length; choice++) {
    const opened = forks.filter((_, index) => (choice >> index) & 1);
    for (const node of tree.filter((each) => isShown(each, opened))) {
      assert.notEqual(judgeNode(node, opened), !search([node.n]).wins);
      const reason = findNodeReason(node, opened);
      assertTrue(reason);
      assert.deepEqual([reason.n, reason.who], [node.n, ["alice", "bob"][node.depth % 2]]);
      assert.equal(["closed", "undecided"].includes(reason.kind), judgeNode(node, opened) === null);
    }
  }
  for (const node of tree) assert.equal(judgeNode(node, forks), search([node.n]).wins);
});

test("one winning move settles a position, and a careless one does not", () => {
  const [four, three, two, , twoAtOnce] = growTree(4, (n) => divisorsOf(n));
  assert.equal(judgeNode(four, [four.id, three.id, two.id]), true);
  assert.equal(judgeNode(four, [four.id, twoAtOnce.id]), null);
});

test("every call says if it is a repeat, and returns a true reason after the calls below it", () => {
  for (const start of [...CALL_STARTS, 12]) {
    const calls = growCallTree(start);
    const [waiting, asked] = [[], []];
    for (const step of listSteps(calls[0])) {
      const reason = findCallReason(step, calls);
      const { n } = step.call;
      if (step.returns) {
        assert.deepEqual([reason.n, reason.from], [waiting.pop(), waiting.at(-1) ?? null]);
        assertTrue(reason);
      } else {
        const [from, isRepeat] = [waiting.at(-1) ?? null, asked.includes(n)];
        asked.push(n);
        waiting.push(n);
        const [number, total] = [asked.length, calls.length];
        assert.deepEqual(reason, { kind: "call", n, from, number, total, isRepeat });
      }
    }
    assert.deepEqual([waiting, asked.length], [[], calls.length]);
  }
});

test("every step of filling the table is true, and each position is written once", () => {
  for (const last of TABLE_SIZES) {
    const steps = traceTable(last);
    let written = 1;
    for (const { kind, n, x, looksAt, wins, settled } of steps) {
      if (x) assert.equal(kind, divisorsOf(n).includes(x) ? "look" : "not-a-divisor");
      if (kind === "look") assert.deepEqual([looksAt, wins], [n - x, search([n - x]).wins]);
      if (kind === "write") assert.deepEqual([n, wins], [++written, search([n]).wins]);
      assert.equal(settled, written);
    }
    const { kind, n, wins } = steps.at(-1);
    assert.deepEqual([kind, n, wins, written], ["answer", last, search([last]).wins, last]);
  }
});

test("each kind of reason and of step has its sentence", () => {
  const tree = growTree(4, (n) => divisorsOf(n));
  const describeTree = (opened) => tree.map((node) => describeNode(findNodeReason(node, opened)));
  assert.deepEqual(describeTree([0]).slice(0, 2), [
    "From 4, Alice can leave 3 or 2. Open more to find out who wins.",
    "Bob is to move at 3. Open it to see the moves.",
  ]);
  assert.deepEqual(describeTree([0, 1, 2]).slice(0, 4), [
    "Alice wins at 4, by leaving Bob with 3, which loses.",
    "Bob loses at 3: every move lets Alice win.",
    "Alice wins at 2, by leaving Bob with 1, which loses.",
    "Bob has no move at 1, and loses.",
  ]);

  const calls = growCallTree(3);
  assert.deepEqual(
    listSteps(calls[0]).map((step) => describeCall(findCallReason(step, calls))),
    [
      "Call 1 of 3. Does 3 win?",
      "Call 2 of 3. From 3, try leaving 2. Does 2 win?",
      "Call 3 of 3. From 2, try leaving 1. Does 1 win?",
      "There is no move, so 1 loses. L goes back up to 2.",
      "Leaving 1 makes the other player lose, so 2 wins. W goes back up to 3.",
      "Every move lets the other player win, so 3 loses. Alice starts, so Bob wins.",
    ],
  );

  assert.deepEqual(traceTable(3).map(describeStep), [
    "Start with 1. It has no move, so it loses.",
    "Now i = 2. Can you move to a number marked L?",
    "x = 1 divides 2 and leaves 1, which is marked L. The other player loses from there.",
    "So 2 wins. Write W, and stop trying moves.",
    "Now i = 3. Can you move to a number marked L?",
    "x = 1 divides 3 and leaves 2, which is marked W. Keep looking.",
    "x = 2 does not divide 3, so it is not a move.",
    "No move leaves an L, so 3 loses. Write L.",
    "The table is full: 3 loses for the player to move.",
  ]);
});

const change = (changes) => ({ type: "change", change: changes });

test("a new visit resumes the part, and the step of the table and of the recursion", () => {
  const { storage } = openTab("#part=table")
    .act(change({ last: 20, step: 7 }))
    .paste("#part=recursion")
    .act(change({ callsFrom: 15, callStep: 70 }))
    .act(change({ revealed: true }));
  for (const tab of [openTab("#screen=lesson", storage), openTab("", storage).show("lesson")]) {
    const { last, step, callsFrom, callStep, revealed } = tab.screen();
    assert.deepEqual([last, step, callsFrom, callStep, revealed], [20, 7, 15, 70, false]);
    assert.equal(tab.hash(), "#part=recursion");
  }
});

test("an earlier release's record opens whole, and keeps a field that is not known", () => {
  const record = { part: "table", last: 20, step: 60, language: "Java", revealed: true };
  const tab = openTab("#screen=lesson", storageWith("lesson", { "": record }));
  assert.deepEqual(tab.screen(), { ...openTab("#part=table").screen(), last: 20, step: 60 });
  tab.act(change({ chartAt: 9 }));
  assert.deepEqual(tab.records.get(LESSON), record);
});

test("each part has a place in the history, and no other screen or reload loses the rest", () => {
  assert.deepEqual(Object.keys(openTab("#screen=lesson").storage), []);
  const tab = openTab("#part=proof")
    .act(change({ revealed: true }))
    .paste("#part=tree");
  tab
    .act(change({ treeFrom: 5, opened: [0] }))
    .show("play")
    .reload()
    .show("lesson");
  assert.equal(tab.hash(), "#part=tree");
  const { part, revealed, treeFrom, opened } = tab.go(-3).screen();
  assert.deepEqual([part, revealed, treeFrom, opened], ["proof", true, 5, [0]]);
  assert.match(tab.paste("#part=forest").state.linkProblems[0], /“forest” was left out/);
});

test("the proof's three claims hold, and so does its answer", () => {
  for (let n = 1; n <= 200; n++) {
    const leaves = divisorsOf(n).map((x) => n - x);
    if (n % 2 === 1) assert.ok(leaves.every((left) => left % 2 === 0));
    else assert.ok(leaves.includes(n - 1));
    assert.equal(winTable(n)[n], 1 - (n % 2));
  }
});

test("the keys go about the tree as in any tree view", () => {
  const tree = growTree(4, (n) => divisorsOf(n));
  let place = { chosen: 0, opened: [] };
  const keys = "ArrowRight ArrowRight ArrowDown Enter End ArrowLeft ArrowUp Home ArrowLeft End";
  const visited = keys.split(" ").map((key) => {
    place = applyKey(key, tree[place.chosen], tree, place.opened);
    return tree[place.chosen].n;
  });
  assert.deepEqual(visited, [4, 3, 2, 2, 1, 2, 3, 4, 4, 4]);
});

test("two tabs keep each other's choices, and damaged data is told from sound", () => {
  const first = openTab("#part=table");
  const second = openTab("#screen=lesson", first.storage).act(change({ language: "C++" }));
  first.refresh().act(change({ last: 20, step: 7 }));
  second.refresh().paste("#part=memo");
  assert.deepEqual([first.refresh().hash(), second.screen().step], ["#part=table", 0]);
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
    { callsFrom: 1e9 },
    { callStep: 0.5 },
    { step: -1 },
    { step: "1" },
    { language: "Go" },
  ]) {
    assert.ok(!LESSON.isSound(data), JSON.stringify(data));
  }
});

import assert from "node:assert/strict";
import { writeListing } from "../../www/lesson/listings.ts";
import { pageTest } from "../support/page.js";
import { lessonScenes } from "../support/scenes/lesson.js";
import { textLayoutFaults } from "../support/text-layout.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" };

const texts = (user, selector) => user.page.locator(selector).allInnerTexts();
const follow = (user, name) => user.page.getByRole("link", { name, exact: true }).click();
const nodes = (user) => user.page.getByRole("treeitem");
const focused = (user) => user.page.locator(":focus");

async function countersShowDivisors(user) {
  const count = (kind) => user.page.locator(`.in-rows ${kind}`).count();
  await user.sees("3 rows of 4, so 4 is a divisor. Taking one row leaves 8.");
  assert.deepEqual([await count("circle"), await count(".taken")], [12, 4]);
  await user.field("Counters in a row").press("ArrowRight");
  await user.sees("2 rows of 5 with 2 left over, so 5 is not a divisor.");
  assert.deepEqual([await count(".spare"), await count(".taken")], [2, 0]);
  await user.field("Counters in a row").press("End");
  await user.sees("nobody may take the whole pile");
  assert.deepEqual(await texts(user, "dt"), ["Input", "A move", "The end", "Output"]);
}

async function answersFlowUpTheTree(user) {
  const tree = async () =>
    (await nodes(user).allTextContents()).map((text) => text.slice(0, 2)).join(" ");
  const places = () =>
    nodes(user).evaluateAll((all) => all.map((node) => `${node.offsetLeft} ${node.offsetTop}`));
  await nodes(user).first().dblclick();
  assert.equal(await tree(), "4? 3? 2?");
  const before = await places();
  await nodes(user).last().tap();
  assert.equal(await tree(), "4? 3? 2W 1L");
  assert.deepEqual((await places()).slice(0, 3), before);
  await user.sees("Bob wins at 2, by leaving Alice with 1, which loses.");
  await nodes(user).nth(1).tap();
  await nodes(user).nth(2).tap();
  assert.equal(await tree(), "4W 3L 2W 1L 2W 1L");
  await user.sees("At the top, Alice wins from 4.");

  await user.press("Close all");
  assert.equal(await nodes(user).getAttribute("aria-expanded"), "false");
  await user.button("Close all").press("Tab");
  for (const [key, name, level] of [
    ["ArrowRight", "4, Alice to move, not known yet", 1],
    ["End", "2, after taking 2, Bob to move, not known yet", 2],
    ["Enter", "2, after taking 2, Bob to move, wins", 2],
    ["ArrowDown", "1, after taking 1, Alice to move, loses", 3],
  ]) {
    await user.page.keyboard.press(key);
    const node = user.page.getByRole("treeitem", { name, level, exact: true, selected: true });
    await node.and(focused(user)).waitFor();
  }
  const [careful, careless] = await texts(user, ".openings > *");
  assert.match(careful, /careful move: subtract 1.*Alice wins/s);
  assert.match(careless, /careless move: subtract 2.*Bob wins/s);
}

async function recursionLightsRepeats(user) {
  const lit = () => texts(user, ".calls .lit");
  await user.field("Step").fill("10");
  await user.sees("Step 11 of 30");
  assert.deepEqual(await lit(), ["2 W"]);
  assert.equal((await texts(user, ".calls .node")).join(), "9,8,7,6,5,4,3,2 W,1 L,6,5,4,3,2,1");
  await user.field("Step").fill("17");
  await user.sees("Call 10 of 15. From 9, try leaving 6. Does 6 win? We have solved it before!");
  assert.deepEqual(await lit(), ["6 W", "6"]);
  await user.field("Start from").selectOption("15");
  await user.field("Step").fill("100");
  assert.deepEqual(await lit(), [...Array(5).fill("1 L"), "1"]);
}

async function memoFoldsAndCounts(user) {
  await user.sees("55 calls solve only 15 different positions");
  await user.field("Fold the tree").check();
  await user.sees("18 calls: 15 positions solved once each, and 3 answers looked up");
  const drawn = await user.page
    .locator(".calls .node")
    .evaluateAll((all) =>
      all
        .filter((node) => getComputedStyle(node).opacity === "1")
        .map((node) => Number.parseInt(node.textContent, 10)),
    );
  assert.equal(drawn.join(" "), "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1");

  assert.deepEqual(await texts(user, ".chart data"), ["58,025", "625", "625", "1"]);
  await user.field("Tries when n is").press("End");
  assert.deepEqual(await texts(user, ".chart data"), ["8,129,557", "1,443", "1,443", "1"]);
  await user.field("Language").selectOption("Python");
  await user.press("Copy code");
  await user.sees("Copied");
  const copied = await user.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${writeListing("memo", "Python")}\n`);
}

async function tableSteps(user) {
  const markedLine = async () => (await texts(user, "pre mark")).join().trim();
  const step = () => user.field("Step").inputValue();
  assert.deepEqual(await texts(user, "dt"), ["State", "Base case", "Recurrence", "Answer"]);
  await user.press("Forward");
  await user.press("Forward");
  await user.sees("x = 1 divides 2 and leaves 1, which is marked L.");
  assert.equal(await markedLine(), "if i % x == 0 and not wins[i - x]:");
  await user.press("Back");
  assert.equal(await markedLine(), "for i in range(2, n + 1):");

  await user.press("Play");
  await user.wait(3000);
  await user.press("Pause");
  const paused = await step();
  assert.ok(paused > 1);
  await user.wait(5000);
  assert.equal(await step(), paused);

  await user.field("Step").press("End");
  assert.equal((await texts(user, ".so-far b")).join(""), "LWLWLWLWLW");
  await user.press("Play");
  await user.field("Fill the table up to").selectOption("6");
  await user.wait(5000);
  assert.equal(await step(), "0");
}

async function proofWaitsToBeAsked(user) {
  assert.doesNotMatch(await user.page.content(), /odd minus odd|n % 2/);
  await user.unfold("Show the proof");
  await user.sees("odd minus odd is even");
  assert.doesNotMatch(await user.page.content(), /n % 2|How much work|Show the proof/);
  await user.unfold("The code and the chart");
  await user.sees("n % 2 == 0");
  for (const summary of ["The code and the chart", "the proof"]) {
    const control = user.page.locator("summary", { hasText: summary });
    await control.evaluate((element) => element.scrollIntoView());
    const before = await control.boundingBox();
    await control.tap();
    assert.deepEqual(await control.boundingBox(), before, `closing ${summary} scrolls nothing`);
  }
}

pageTest(
  "a learner goes through every part",
  async (user) => {
    // The rules of Play are not the lesson's.
    await user.open("#misere=1");
    await user.goTo("Lesson");
    await countersShowDivisors(user);
    for (const [title, check] of [
      ["The game tree", answersFlowUpTheTree],
      ["Plain recursion", recursionLightsRepeats],
      ["Memoisation", memoFoldsAndCounts],
      ["The table", tableSteps],
      ["The proof", proofWaitsToBeAsked],
    ]) {
      await follow(user, `Next: ${title}`);
      await user.page.getByRole("heading", { name: title }).and(focused(user)).waitFor();
      assert.equal(await user.page.title(), `Lesson: ${title} · Divisor Game`);
      const { y } = await focused(user).boundingBox();
      assert.ok(y >= 0 && y < PHONE.viewport.height / 2, `${title} begins at ${y}`);
      await check(user);
    }
    await user.page.getByRole("link", { name: "2 Tree" }).press("Enter");
    await nodes(user).first().waitFor();
    assert.equal(await focused(user).getAttribute("aria-current"), "step");
  },
  { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "the lesson links to its problem, and ends with two more, each with our table",
  async (user) => {
    const link = (name) => user.page.getByRole("link", { name, exact: true });
    await user.open("#part=problem");
    assert.equal(
      await link("Open the problem on LeetCode").getAttribute("href"),
      "https://leetcode.com/problems/divisor-game/",
    );
    await user.open("#part=proof");
    assert.match(await link("Codeforces 1537D").getAttribute("href"), /problem\/1537\/D$/);
    assert.match(await link("Project Euler 509").getAttribute("href"), /problem=509$/);
    await follow(user, "Open the table with no ones");
    await user.page.getByRole("gridcell", { name: /^8, loses/ }).waitFor();
    await user.page.goBack();
    await follow(user, "Open the table of Grundy values");
    await user.page.getByRole("gridcell", { name: /^8, .*3/ }).waitFor();
  },
  PHONE,
);

pageTest("a new visit resumes a step, or the last if it is past the end", async (user) => {
  await user.open("#part=recursion");
  await user.field("Start from").selectOption("15");
  await user.field("Step").fill("70");
  await follow(user, "4 Memo");
  for (const start of ["9", "15"]) await user.field("Start from").selectOption(start);
  await follow(user, "3 Recursion");
  assert.equal(await user.field("Step").inputValue(), "70");
  const next = await user.otherTab();
  await next.open("#screen=lesson");
  assert.equal(await next.field("Step").inputValue(), "70");

  const stored = JSON.stringify({ last: 6, step: 400, callStep: 400 });
  await next.page.evaluate((text) => localStorage.setItem("divisor-game/2/lesson/", text), stored);
  await next.open("#part=table");
  await next.sees("The table is full: 6 wins");
  await follow(next, "3 Recursion");
  await next.sees("so 9 loses");
});

pageTest(
  "on a small or landscape screen, a control and its result are in view together",
  async (user) => {
    const { page } = user;
    const sentence = page.locator("[aria-live].pane");
    const picture = (name) => page.getByRole("img", { name });
    const stepping = [user.field("Step"), user.button("Forward"), sentence];
    const table = page.getByRole("list", { name: "The table so far" });
    const runningLine = page.getByText("const wins = Array").filter({ visible: true }).first();
    const chart = page.getByRole("list", { name: "Tries by each method" });
    // Each at its largest.
    const groups = [
      ["problem", null, user.field("Counters in a row"), sentence, picture(/counters/)],
      ["tree", "7", sentence, nodes(user).last()],
      ["recursion", "15", ...stepping, picture(/tree of/)],
      ["memo", "15", user.field("Fold the tree"), sentence, picture(/tree of/)],
      ["memo", null, user.field("Tries when n is"), chart],
      ["table", "40", ...stepping, table, runningLine],
    ];
    await user.open();
    for (const window of [
      { width: 844, height: 340 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(window);
      for (const [part, choice, ...together] of groups) {
        await user.paste(`#part=${part}`);
        if (choice) await page.getByRole("combobox").first().selectOption(choice);
        if (part === "tree") await user.press("Open all");
        await together.at(-1).scrollIntoViewIfNeeded();
        const boxes = await Promise.all(together.map((each) => each.boundingBox()));
        const span =
          Math.max(...boxes.map(({ y, height }) => y + height)) -
          Math.min(...boxes.map(({ y }) => y));
        assert.ok(span <= window.height, `${part} at ${window.width} px spans ${span}`);
      }
    }
  },
  PHONE,
);

/** The moves that another's line crosses, and the look-ups whose middle lies behind a node. */
function drawingFaults() {
  const pointOn = (path, share) =>
    path.getPointAtLength(share * path.getTotalLength()).matrixTransform(path.getScreenCTM());
  const holds = (element, { x, y }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shares = (from, to) =>
    Array.from({ length: 41 }, (_, at) => from + (at * (to - from)) / 40);
  const crosses = (path, element, along) => along.some((at) => holds(element, pointOn(path, at)));
  const crossed = all(".game-tree small").filter((label, own) =>
    all(".game-tree path").some((path, at) => at !== own && crosses(path, label, shares(0, 1))),
  );
  const hiding = all(".folded .node").filter((node) =>
    all(".look-up").some((path) => crosses(path, node, shares(0.25, 0.75))),
  );
  return [...crossed, ...hiding].map(({ textContent }) => `a line runs into ${textContent}`);
}

pageTest(
  "every part fits 320 px, and its lines are clear, with plain and with doubled text",
  async (user) => {
    for (const scale of [1, 2]) {
      await user.scaleText(scale);
      for (const [name, visit] of Object.entries(lessonScenes)) {
        await visit(user);
        const overflow = await user.page.evaluate(() => [
          document.documentElement.scrollWidth - innerWidth,
          ...[...document.querySelectorAll(".pane")].map((p) => p.scrollHeight - p.clientHeight),
        ]);
        const faults = [
          ...(await user.page.evaluate(textLayoutFaults)),
          ...(await user.page.evaluate(drawingFaults)),
          ...overflow.filter((px) => px > 0),
        ];
        assert.deepEqual(faults, [], `${name} at ${scale}`);
      }
    }
  },
  PHONE,
);

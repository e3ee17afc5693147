import assert from "node:assert/strict";
import { LADDER } from "../../www/puzzles/ladder.ts";
import { pageTest, siteUrl } from "../support/page.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const goal = async (user) =>
  (await user.page.getByRole("heading", { level: 2 }).first().innerText()).replace(/\s+/g, " ");

pageTest("a newcomer solves the first puzzle, and one press brings the next", async (user) => {
  await user.open();
  await user.goTo("Puzzles");
  assert.equal(await goal(user), "Puzzle 1 · Divisors Win in 2 moves");
  assert.deepEqual(await user.saved(), {});
  await user.play(1);
  assert.match(await user.status(), /The computer took 1, leaving 2\. Your turn: 1 move left\./);
  await user.play(1);
  assert.match(await user.status(), /Solved, with a star!/);
  await user.button("Puzzle 1, solved with no hint or slip").waitFor();
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await user.page.emulateMedia({ reducedMotion });
    const spin = await user.page
      .locator(".mark")
      .evaluate((star) => getComputedStyle(star).animationDuration);
    assert.equal(spin === "0s", reducedMotion === "reduce");
  }
  await user.press("Next puzzle");
  assert.equal(await user.hash(), "#puzzle=2");
  assert.equal(await user.page.title(), "Puzzle 2 · Divisor Game");
  await user.page.goBack();
  await user.sees("Solved, with a star!");
});

pageTest("a slip is told its cost, and waits to be taken back", async (user) => {
  await user.open("#puzzle=13");
  await user.play(3);
  await user.sees("You can still win, but in 7 moves, not 6.");
  assert.equal(await user.status(), "You took 3, leaving 33. Too slow.");
  await user.press("Take it back");
  await user.play(18);
  await user.sees("The computer would leave you with 9, and go on to win.");
  await user.press("Take it back");
  assert.equal(await user.status(), "Taken back. The number is 36. Your turn: 6 moves left.");

  await user.press("Puzzle 5");
  await user.press("Go first");
  assert.match(await user.status(), /That choice loses\./);
  await user.press("Take it back");
  await user.press("Go second");
  await user.wait();
  await user.play(1);
  await user.play(1);
  assert.match(await user.status(), /Solved!$/);
  await user.button("Puzzle 5, solved").waitFor();

  await user.press("Puzzle 27");
  await user.button("Subtract 2 from pile 1").press("Enter");
  await user.sees("That move loses.");
  await user.page.keyboard.press("Enter");
  assert.match(await user.status(), /^Taken back\. The piles are 4 and 7\./);
});

pageTest(
  "hints show the tokens, then the move and its answers, and cost the star",
  async (user) => {
    const tokens = user.page.getByRole("img", { name: /^Worth/ });
    const spoken = () => tokens.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const marked = user.page.locator(".hinted");
    async function idea() {
      await user.press("The idea behind this puzzle");
      const text = await user.dialog.innerText();
      await user.press("Close");
      return text;
    }
    await user.open("#puzzle=29");
    await user.sees("A hint costs this puzzle’s star.");
    assert.match(await idea(), /Leave two piles of equal worth/);
    assert.equal(await tokens.count(), 0);
    await user.press("Hint");
    assert.deepEqual(await spoken(), [
      "Worth 1: a 1 in a pair",
      "Worth 3: a 2 with no partner and a 1 in a pair",
    ]);
    await user.press("Hint");
    await user.sees("Make pile 2 worth 1.");
    assert.equal(await marked.count(), 0);
    assert.doesNotMatch(await idea(), /If the computer/);
    await user.press("Hint");
    assert.match(
      await idea(),
      /Why leaving 6 and 6 wins\s+If the computer leaves 5 and 6, you leave/,
    );
    await user.reload();
    while (!(await user.status()).includes("Solved")) {
      while ((await marked.count()) === 0) await user.press("Hint");
      await marked.click();
      await user.wait();
    }
    assert.match(await user.status(), /Solved!$/);
    assert.deepEqual(await spoken(), Array(2).fill("Worth 1: a 1 in a pair"));
  },
);

pageTest("the answers that the last hint promises are in The idea after the move", async (user) => {
  await user.open("#puzzle=2027-01-09");
  await user.press("Go first");
  for (let count = 0; count < 3; count++) await user.press("Hint");
  await user.sees("to see how to answer each reply");
  await user.page.locator(".hinted").click();
  await user.wait();
  await user.press("The idea behind this puzzle");
  assert.match(await user.dialog.innerText(), /Why leaving .* wins\s+If the computer leaves/);
});

pageTest("a clean second try is told why it has no star", async (user) => {
  const reason = user.page.getByText("Only a first try with no hint or mistake earns the star.");
  await user.open("#puzzle=15");
  assert.equal(await reason.isVisible(), false);
  for (const step of ["Subtract 2", "Take it back", "Subtract 5", "Restart", "Subtract 5"]) {
    await user.press(step);
    await user.wait();
  }
  assert.match(await user.status(), /Solved!$/);
  assert.equal(await reason.isVisible(), true);
});

pageTest(
  "a solved race shows no tokens, since its note is about another position",
  async (user) => {
    const marked = user.page.locator(".hinted");
    await user.open("#puzzle=2027-01-21");
    while (!(await user.status()).includes("Solved")) {
      while ((await marked.count()) === 0) await user.press("Hint");
      await marked.click();
      await user.wait();
    }
    await user.sees(/^At \d+ and \d+/);
    assert.equal(await user.page.getByRole("img", { name: /^Worth/ }).count(), 0);
  },
);

pageTest(
  "a solved puzzle offers one way on, and a result that gives no move away",
  async (user) => {
    const offered = (...names) => Promise.all(names.map((name) => user.button(name).count()));
    await user.open("#puzzle=15");
    await user.play(5);
    await user.open("#puzzle=17");
    await user.press("Go second");
    await user.wait();
    await user.play(2);
    assert.deepEqual(await offered("Next puzzle", "Skip", "Hint"), [1, 0, 0]);
    await user.press("Copy result");
    assert.equal(
      await user.page.evaluate(() => navigator.clipboard.readText()),
      `Divisor Game, Puzzle 17 (First or second?): solved with no hint or slip ★ ${siteUrl}?#puzzle=17`,
    );

    await user.press("Today’s puzzle");
    assert.deepEqual(await offered("Today’s puzzle"), [0]);
    const days = await Promise.all(
      [19, 25].map((day) => user.button(`Puzzle of ${day} December 2026`).boundingBox()),
    );
    assert.equal(days[0].y, days[1].y, "the week is one row");
    await user.press("The idea behind this puzzle");
    await user.page.getByRole("link", { name: "Learn it in “No ones”" }).click();
    assert.deepEqual([await user.hash(), await user.dialog.count()], ["#puzzle=15", 0]);
    await user.sees("A new rule: nobody may take 1.");
    await user.button("Puzzle 15, solved with no hint or slip").waitFor();
  },
  {
    viewport: { width: 360, height: 640 },
    permissions: ["clipboard-read", "clipboard-write"],
    time: "2026-12-25T12:00:00Z",
    timezoneId: "UTC",
  },
);

pageTest(
  "on a phone every ladder puzzle is whole on the first screen, and its buttons stay put",
  async (user) => {
    await user.open("#puzzle=1");
    const first = await user.button("Skip").boundingBox();
    assert.ok(first.y + first.height <= PHONE.viewport.height);
    for (let number = 2; number <= LADDER.length; number++) {
      await user.page.touchscreen.tap(first.x + 10, first.y + 10);
      assert.equal(await user.hash(), `#puzzle=${number}`);
      assert.deepEqual(await user.button("Skip").boundingBox(), first, `puzzle ${number}`);
    }
  },
  PHONE,
);

pageTest(
  "a puzzle chosen from far down the ladder comes into view",
  async (user) => {
    await user.open("#puzzle=1");
    await user.press("Puzzle 42");
    for (const name of ["Today’s puzzle", "Hint"]) {
      const { y, height } = await user.button(name).boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, name);
    }
  },
  PHONE,
);

pageTest(
  "under large text, hints, slips and the solution leave the buttons where they are",
  async (user) => {
    await user.scaleText(2);
    const place = () => user.button("Restart").evaluate((button) => button.offsetTop);
    for (const [number, ...steps] of [
      [2, "Hint", "Subtract 1", "Take it back", "Subtract 3", "Subtract 1"],
      [26, "Hint", "Go first", "Take it back", "Go second", "Subtract 2 from pile 2", "Restart"],
    ]) {
      await user.open(`#puzzle=${number}`);
      const first = await place();
      for (const step of steps) {
        await user.press(step);
        await user.wait();
        assert.equal(await place(), first, step);
      }
    }
  },
  { viewport: { width: 320, height: 720 } },
);

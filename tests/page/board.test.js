import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";
import { search } from "../support/search.js";

pageTest("a game played to a win, and its review", async (user) => {
  await user.open();
  await user.play(5);
  assert.equal(
    await user.status(),
    "You took 5, leaving 15. The computer took 3, leaving 12. Your turn.",
  );
  for (let turn = 0; turn < 6 && !(await user.status()).endsWith("win."); turn++)
    await user.play(1);
  assert.match(await user.status(), /You win\.$/);
  await user.press("Review");
  await user.sees(/You won in \d+ moves.* With perfect play on both sides, you win in 5\./);
  await user.press("Close");
  await user.press("Win in fewer moves");
  assert.equal(await user.hash(), "#n=20");
});

pageTest("a game played to a loss, reviewed and tried again", async (user) => {
  await user.open("#n=6");
  await user.play(1);
  await user.play(2);
  assert.match(await user.status(), /The computer wins\.$/);
  await user.press("Review");
  await user.sees("At 4 you took 2, which gave the win away. Taking 1 was better");
  const listed = user.dialog.getByRole("listitem");
  assert.equal(await listed.count(), 0);
  await user.unfold("Every move");
  await listed.first().waitFor();
  assert.equal(await listed.count(), 4);
  await user.press("Close");
  await user.press("Retry the mistake");
  assert.equal(await user.hash(), "#n=6&moves=1,1");
});

pageTest("a game that could not be won offers to let the computer start", async (user) => {
  await user.open("#n=9&moves=3,3,1,1");
  await user.press("Let the computer start");
  assert.equal(await user.hash(), "#n=9&first=computer");
});

pageTest(
  "the computer's opening is announced and cannot be undone; redo keeps its replies",
  async (user) => {
    await user.open("#first=computer");
    await user.wait();
    assert.equal(await user.status(), "The computer took 5, leaving 15. Your turn.");
    assert.ok(await user.button("Undo").isDisabled());

    // A perfect computer would not have taken 5 at 15.
    await user.open("#moves=5,5");
    await user.press("Undo");
    assert.equal(await user.hash(), "#n=20");
    await user.press("Redo");
    await user.wait();
    assert.equal(await user.hash(), "#n=20&moves=5,5");
  },
);

pageTest(
  "nothing clicked while a reply is pending makes a move land wrongly or twice",
  async (user) => {
    await user.open();
    await user.button("Subtract 1").dblclick();
    await user.button("Subtract 1").click({ force: true });
    await user.press("Undo");
    await user.press("Redo");
    await user.wait(5000);
    assert.equal(await user.hash(), "#n=20&moves=1,1");

    await user.press("Subtract 9");
    await user.enter("Starting number", "30");
    await user.wait(5000);
    assert.equal(await user.hash(), "#n=30");
    await user.press("Undo");
    await user.wait(5000);
    assert.equal(await user.hash(), "#n=20&moves=1,1,9,1");
  },
);

pageTest("hint and coach name the winner and count the winner's own moves", async (user) => {
  await user.open("#n=4");
  await user.press("Hint");
  await user.sees("Subtract 1: you win in 2 moves.");
  await user.field("Coach").check();
  const verdictOf = (name) =>
    user
      .button(name)
      .evaluate(
        (button) => document.getElementById(button.getAttribute("aria-describedby")).textContent,
      );
  assert.equal(await verdictOf("Subtract 1"), "you win in 2 moves");
  assert.equal(await verdictOf("Subtract 2"), "the computer then wins in 1 move");
  await user.enter("Starting number", "2000000");
  assert.equal(await verdictOf("Subtract 2"), "the computer then wins");
});

pageTest("the coach's counts are explained only where there are some", async (user) => {
  const seen = [];
  for (const piles of ["2", "20", "2000000", "8086598962041600", "12,20"]) {
    await user.open(`#n=${piles}&coach=1`);
    const shown = await user.page.getByRole("group", { name: "Board" }).innerText();
    const hasCounts = /(wins|loses) in \d/.test(shown);
    assert.equal(shown.includes("moves by the winner"), hasCounts, piles);
    seen.push(hasCounts);
  }
  assert.deepEqual(new Set(seen), new Set([true, false]));
});

pageTest(
  "pointing at or focusing a move shows its rows, and a move shows the row that went",
  async (user) => {
    await user.open("#n=12");
    const counters = (kind) => user.page.locator(`.counter${kind}`).count();
    await user.button("Subtract 4").hover();
    await user.page.getByRole("img", { name: "12 counters in 3 rows of 4" }).waitFor();
    await user.button("Subtract 6").focus();
    assert.deepEqual([await counters(""), await counters(".going")], [12, 6]);
    await user.page.keyboard.press("Enter");
    assert.deepEqual([await counters(".going"), await counters(".gone")], [0, 6]);

    const duration = () =>
      user.page
        .locator(".counter")
        .first()
        .evaluate((counter) => getComputedStyle(counter).transitionDuration);
    assert.notEqual(await duration(), "0s");
    await user.page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await duration(), "0s");
  },
);

pageTest(
  "a win's star, as it turns, takes no press and does not widen the page",
  async (user) => {
    await user.open("#n=2");
    await user.press("Subtract 1");
    const strays = await user.page.locator(".mark").evaluate((mark) => {
      const board = mark.parentElement.getBoundingClientRect();
      const headline = mark.parentElement.querySelector("strong").getBoundingClientRect();
      // A copy starts the animation again, however long the press took.
      const copy = mark.cloneNode(true);
      mark.replaceWith(copy);
      const [turning] = copy.getAnimations();
      return [0.2, 0.3, 0.4, 0.5, 0.6, 0.7].filter((part) => {
        turning.currentTime = part * turning.effect.getTiming().duration;
        const { left, right, bottom } = copy.getBoundingClientRect();
        return left < board.left || right > board.right || bottom > headline.bottom;
      });
    });
    assert.deepEqual(strays, []);
  },
  { viewport: { width: 390, height: 664 } },
);

pageTest("of 41,471 moves a handful shows, and any other can be reached or typed", async (user) => {
  await user.open("#n=8086598962041600");
  await user.press("Hint");
  await user.button("Subtract 31588277195475").waitFor();
  await user.press("More: all 41,471 moves");
  const slider = () => user.field("Browse the moves").boundingBox();
  const before = await slider();
  await user.press("Next moves");
  await user.dialog.getByRole("button", { name: "Subtract 17", exact: true }).waitFor();
  await user.field("Browse the moves").press("End");
  await user.sees("41,457 to 41,471 of 41,471");
  assert.deepEqual(await slider(), before);
  await user.enter("Type a divisor", "41");
  assert.equal(await user.alert(), "41 does not divide 8,086,598,962,041,600.");
  assert.equal(await user.hash(), "#n=8086598962041600");
  await user.enter("Type a divisor", "1,001");
  assert.equal(await user.hash(), "#n=8086598962041600&moves=1001");
});

pageTest("a divisor can be typed as the board writes it, with a minus", async (user) => {
  for (const typed of ["−45045", "-45045", " – 45,045"]) {
    await user.open("#n=720720&opponent=friend");
    await user.press("More: all 239 moves");
    await user.enter("Type a divisor", typed);
    assert.equal(await user.hash(), "#n=720720&opponent=friend&moves=45045");
  }
});

pageTest("a review says what having no move means, and counts no win in 0 moves", async (user) => {
  for (const [hash, rules] of [
    ["#n=6&min=3&moves=3", { minDivisor: 3 }],
    ["#n=6&min=3&misere=1&first=computer&moves=3", { minDivisor: 3, misere: true }],
  ]) {
    await user.open(hash);
    await user.press("Review");
    await user.sees(`a player who has no move ${search([1], rules).wins ? "wins" : "loses"}.`);
  }
  await user.sees("You won without having to move.");
  assert.doesNotMatch(await user.page.locator("main").innerText(), /in 0|as fast as/);
});

pageTest(
  "a divisor that was typed and not sent does not wait for the next player",
  async (user) => {
    await user.open("#n=720720&opponent=friend");
    await user.press("More: all 239 moves");
    await user.field("Type a divisor").fill("7");
    await user.dialog.getByRole("button", { name: "Subtract 16", exact: true }).click();
    await user.press("Undo");
    await user.press("More: all 239 moves");
    assert.equal(await user.field("Type a divisor").inputValue(), "");
  },
);

pageTest("coach and hint count the moves of several piles, under misère too", async (user) => {
  await user.open("#n=6,10&misere=1");
  await user.press("Hint");
  await user.sees(
    `you win in ${Math.ceil(search([6, 10], { misere: true }).remoteness / 2)} moves`,
  );
});

pageTest(
  "a finger sees each move as rows, without playing it",
  async (user) => {
    await user.open("#n=6");
    for (const rows of ["6 rows of 1", "3 rows of 2", "2 rows of 3"]) {
      await user.page.getByRole("img", { name: /^6 counters/ }).tap();
      await user.sees(`6 is ${rows}.`);
    }
    assert.equal(await user.hash(), "#n=6");
  },
  { viewport: { width: 390, height: 720 }, hasTouch: true },
);

pageTest("the last move and a hint each mark their own pile", async (user) => {
  await user.open("#n=12,18,7&opponent=friend");
  await user.play("6 from pile 2");
  await user.press("Hint");
  const piles = await user.page
    .getByRole("group", { name: /^Pile/ })
    .evaluateAll((all) =>
      all.map((pile) => [
        pile.querySelector(".number").textContent,
        pile.querySelector(".hinted") !== null,
        getComputedStyle(pile.querySelector("small")).textDecorationLine,
      ]),
    );
  assert.deepEqual(piles, [
    ["12", true, "underline"],
    ["12", false, "underline"],
    ["7", false, "none"],
  ]);
});

pageTest("with Coach on, tokens follow a normal game of several piles", async (user) => {
  const tokens = () =>
    user.page
      .getByRole("img", { name: /^Worth/ })
      .evaluateAll((all) => all.map((one) => one.textContent));
  await user.open("#n=12,20,8&opponent=friend");
  assert.deepEqual(await tokens(), []);
  await user.field("Coach").check();
  assert.deepEqual(await tokens(), ["2", "2", "21"]);
  await user.sees("A 2 and a 1 have no partner, so Alice can win.");
  await user.play("1 from pile 3");
  assert.deepEqual(await tokens(), ["2", "2", "worth 0"]);
  for (const secret of ["table=hidden", "misere=1"]) {
    await user.open(`#n=12,20,8&coach=1&${secret}`);
    assert.deepEqual([await tokens(), await user.page.getByText(/partner/).count()], [[], 0]);
  }
});

pageTest("a win and a loss look different, and only changed rules are ringed", async (user) => {
  const looks = [];
  for (const hash of ["#n=2&moves=1", "#n=2&misere=1&moves=1", "#n=9&min=3"]) {
    await user.open(hash);
    const board = user.page.getByRole("group", { name: "Board" });
    looks.push(await board.evaluate((element) => getComputedStyle(element).borderColor));
    looks.push(await board.locator(".changed li").allInnerTexts());
  }
  assert.equal(new Set([looks[0], looks[2], looks[4]]).size, 3);
  assert.deepEqual(
    [looks[1], looks[3], looks[5]],
    [[], ["Whoever cannot move wins!"], ["Take at least 3"]],
  );
});

pageTest(
  "a finished game leads to today's puzzle until that is solved",
  async (user) => {
    const link = user.page.getByRole("link", { name: "Try today’s puzzle" });
    await user.open();
    await user.page.evaluate(() =>
      localStorage.setItem("divisor-game/2/puzzles/1", '{"solved":1}'),
    );
    await user.open("#n=2&moves=1");
    await link.click();
    assert.equal(await user.hash(), "#puzzle=2026-12-25");
    await user.page.evaluate(() =>
      localStorage.setItem("divisor-game/2/puzzles/2026-12-25", '{"solved":1}'),
    );
    await user.open("#n=2&moves=1");
    await user.button("Review").waitFor();
    assert.equal(await link.count(), 0);
  },
  { time: "2026-12-25T12:00:00Z", timezoneId: "UTC" },
);

pageTest("Hide who wins puts away every answer, until Show who wins", async (user) => {
  const answers = async () => {
    await user.settle(0);
    const parts = [user.grid, user.button("Hint"), user.field("Coach"), user.button("Review")];
    const verdicts = user.page.getByText(/wins in|loses in|won in/);
    return Promise.all([...parts, verdicts].map(async (part) => (await part.count()) > 0));
  };
  await user.open("#n=4&coach=1");
  await user.press("Hint");
  await user.press("Hide who wins");
  assert.equal(await user.page.locator(".hinted").count(), 0);
  await user.enter("Starting number", "2");
  assert.deepEqual(await answers(), [false, false, false, false, false]);
  await user.play(1);
  await user.goTo("Lesson");
  await user.reload();
  await user.goTo("Play");
  await user.button("Play again").waitFor();
  assert.deepEqual(await answers(), [false, false, false, false, false]);
  await user.press("Show who wins");
  await user.grid.waitFor();
  assert.deepEqual(await answers(), [true, true, true, true, true]);
});

pageTest("a double tap between friends plays one move", async (user) => {
  await user.open("#opponent=friend");
  await user.button("Subtract 5").dblclick();
  assert.equal(await user.hash(), "#n=20&opponent=friend&moves=5");
});

pageTest(
  "on a phone, Undo stays under the finger and the turn stays in sight",
  async (user) => {
    await user.open("#n=48&opponent=friend&moves=24,12,6,3,1,1");
    const top = async () => (await user.button("Undo").boundingBox()).y;
    await user.button("Undo").scrollIntoViewIfNeeded();
    const before = await top();
    for (let count = 0; count < 6; count++) {
      await user.press("Undo");
      assert.ok(Math.abs((await top()) - before) <= 2);
    }
    await user.open("#n=12,18,24,7");
    await user.play("1 from pile 4");
    assert.ok((await user.page.getByRole("status").boundingBox()).y >= 0);
    assert.equal(
      await user.page.evaluate(() => document.activeElement.ariaLabel),
      "Pile 4 holds 6",
    );
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true },
);

pageTest("a finished game asks for no move, and still shows its changed rule", async (user) => {
  await user.open("#n=2&misere=1");
  const aim = user.page.getByText("Take away a number");
  assert.ok(await aim.isVisible());
  await user.play(1);
  assert.ok(await aim.isHidden());
  await user.sees("Whoever cannot move wins!");
});

pageTest("the reply that ends a game is written on the board", async (user) => {
  await user.open("#n=2,2");
  await user.play("1 from pile 1");
  const told = await user.page.getByText("The computer took 1 from pile 2").boundingBox();
  assert.ok(told.width > 100);
});

pageTest("a move reads left to right in a page that is turned right to left", async (user) => {
  await user.open();
  await user.page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  const amount = user.button("Subtract 1").locator(".amount");
  const [whole, digit] = [await amount.boundingBox(), await amount.locator("span").boundingBox()];
  assert.ok(digit.x > whole.x + 2);
});

pageTest("a dark line parts a hinted move from its focus ring", async (user) => {
  for (const hash of ["#n=20", "#n=15&coach=1"]) {
    await user.open(hash);
    await user.button("Hint").press("Enter");
    const hinted = user.page.locator(".hinted");
    await hinted.focus();
    const look = await hinted.evaluate((button) => {
      const { outlineStyle, borderStyle, borderColor } = getComputedStyle(button);
      return [outlineStyle, borderStyle, borderColor];
    });
    const slate = await user.page
      .getByRole("group", { name: "Board" })
      .evaluate((board) => getComputedStyle(board).backgroundColor);
    assert.deepEqual(look, ["solid", "solid", slate], hash);
  }
});

pageTest("a large number has the separator of the page's language", async (user) => {
  for (const [tag, written] of [
    ["en", "1,441,440"],
    ["de", "1.441.440"],
    ["fr", "1\u202f441\u202f440"],
  ]) {
    await user.open();
    // The words stay English, so that this test depends on no translation.
    await user.page.evaluate((tag) => Object.assign(divisorGameLanguages.en, { tag }), tag);
    await user.enter("Starting number", "1441440");
    assert.equal(await user.page.locator(".number").textContent(), written);
  }
});

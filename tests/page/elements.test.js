// The elements in a host's page, under the documented security policy.
import assert from "node:assert/strict";
import { pageTest, siteUrl } from "../support/page.js";
import { search } from "../support/search.js";

const SCRIPT = '<script src="elements.global.js"></script>';

/** Serves `body` beside the site, with the site's own headers. */
async function host({ page }, body) {
  const html = `<!doctype html><html lang="en"><title>Host</title><main><h1>Host</h1>${body}</main>`;
  await page.route(`${siteUrl}host.html`, async (route) => {
    const response = await route.fetch({ url: siteUrl });
    const headers = { ...response.headers(), "content-type": "text/html; charset=iso-8859-1" };
    assert.match(headers["content-security-policy"], /default-src 'self'/);
    await route.fulfill({ headers, body: html });
  });
  await page.goto(`${siteUrl}host.html`);
}

const positionOf = (user, selector = "divisor-board") =>
  user.page.locator(selector).evaluate((board) => board.position);
const change = (user, selector, properties) =>
  user.page.locator(selector).evaluate((element, values) => {
    Object.assign(element, values);
  }, properties);

pageTest("a game fires its events, and touches nothing of the host's", async (user) => {
  const { page } = user;
  const requests = [];
  page.on("request", (request) => requests.push(request.url().slice(siteUrl.length)));
  await host(user, `${SCRIPT}${SCRIPT}<divisor-board n="4" first="computer"></divisor-board>`);
  const traces = () =>
    page.evaluate(() => [location.href, history.length, localStorage.length, document.title]);
  const before = await traces();
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["divisor-move", "divisor-end"])
      addEventListener(type, ({ detail, composed }) => composed && heard.push(detail));
  });
  await user.wait();
  await user.play(1);
  assert.deepEqual(await page.evaluate(() => heard), [
    { player: 0, pile: 0, subtract: 1, position: [3] },
    { player: 1, pile: 0, subtract: 1, position: [2] },
    { player: 0, pile: 0, subtract: 1, position: [1] },
    { winner: 0 },
  ]);
  assert.match(await user.status(), /The computer wins\.$/);
  await user.press("Play again");
  assert.deepEqual(await positionOf(user), [4]);
  assert.deepEqual(await traces(), before);
  assert.deepEqual([...new Set(requests)], ["host.html", "elements.global.js"]);
});

pageTest(
  "boards are independent, and a table follows its own, whichever is first",
  async (user) => {
    await host(
      user,
      `${SCRIPT}<divisor-table for="b"></divisor-table>
    <divisor-board id="a" n="12"></divisor-board><divisor-board id="b" n="12" misere></divisor-board>`,
    );
    await user.sees("12, wins, current position");
    await user.sees(/^2, loses/);
    await user.page.locator("#b").getByRole("button", { name: "Subtract 3" }).click();
    await user.sees("9, loses, current position");
    assert.deepEqual([await positionOf(user, "#a"), await positionOf(user, "#b")], [[12], [9]]);
    assert.equal(await user.page.getByRole("alert").count(), 0);

    await change(user, "#b", { id: "c" });
    assert.match(await user.alert(), /no board has “b”/);
    await change(user, "#a", { id: "b" });
    await user.sees(/^2, wins/);
  },
);

pageTest("attributes and properties take effect, even from before the script", async (user) => {
  const { page } = user;
  await host(user, '<divisor-board></divisor-board><divisor-table to="9"></divisor-table>');
  await change(user, "divisor-board", { played: "2:5", n: [6, 10], opponent: "friend" });
  await page.addScriptTag({ url: "elements.global.js" });
  await change(user, "divisor-board", { coach: true, opponent: "perfect", n: "6,10" });
  assert.deepEqual(await positionOf(user), [6, 5]);
  assert.ok(await user.field("Coach").isChecked());
  await user.sees("The computer’s turn.");
  await user.field("Coach").uncheck();
  assert.equal(await page.locator("divisor-board").getAttribute("coach"), null);

  await page.locator("divisor-board").evaluate((board) => board.restart());
  assert.deepEqual(await positionOf(user), [6, 10]);
  await change(user, "divisor-board", { moves: [5, 3], n: 20, min: null, misere: "false" });
  assert.deepEqual(await positionOf(user), [12]);
  await change(user, "divisor-table", { to: 17, show: "remoteness" });
  await user.sees("17, loses, remoteness 10");
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("a bad value is explained as text, and the element still works", async (user) => {
  await host(
    user,
    `${SCRIPT}<divisor-board n="<img src=x>" coach="yes"></divisor-board>
    <divisor-table to="0" misere show="grundy"></divisor-table>`,
  );
  const alerts = user.page.getByRole("alert");
  assert.match(await alerts.first().innerText(), /“n” must be .*“<img src=x>”.*“coach”/);
  assert.match(await alerts.last().innerText(), /“to” must be .*“Grundy” does not apply/);
  await user.play(5);
  await change(user, "divisor-board", { n: 8, coach: false });
  await user.page.locator("divisor-board .problem").waitFor({ state: "detached" });
});

pageTest("removing a board stops its computer, and moving it keeps its game", async (user) => {
  await host(user, `${SCRIPT}<divisor-board></divisor-board>`);
  await user.press("Subtract 5");
  const board = await user.page.locator("divisor-board").elementHandle();
  await board.evaluate((element) => element.remove());
  await user.wait(5000);
  assert.deepEqual(await board.evaluate((element) => element.position), [15]);
  await board.evaluate((element) => document.body.append(element));
  await user.wait();
  assert.deepEqual(await positionOf(user), [12]);
});

pageTest("they take no focus and cause no scrolling of their own", async (user) => {
  await host(
    user,
    `<input aria-label="Search" autofocus>${"<br>".repeat(99)}${SCRIPT}
    <divisor-board id="a" n="5000" first="computer" min="x"></divisor-board>
    <divisor-table for="a"></divisor-table>`,
  );
  await user.wait();
  await user.sees("The computer took");
  await change(user, "#a", { n: "nonsense" });
  await user.wait();
  assert.deepEqual(await user.page.evaluate(() => [scrollY, document.activeElement.tagName]), [
    0,
    "INPUT",
  ]);
});

/** Collects each `divisor-change` as text, and gives a function that takes those heard so far. */
async function changesOf({ page }) {
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("divisor-change", ({ detail: { cause, played, position, winner } }) =>
      heard.push(`${cause} [${played}] ${position} ${winner}`),
    );
  });
  return () => page.evaluate(() => heard.splice(0));
}

pageTest("every change is told, and setting `played` to itself changes nothing", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="6"></divisor-board>`);
  const changes = await changesOf(user);
  await user.page.locator("divisor-board").evaluate((board) => {
    board.addEventListener("divisor-change", () => Object.assign(board, { played: board.played }));
    board.restart();
  });
  await user.play(3);
  await user.play(1);
  for (const name of ["Undo", "Redo", "Play again", "Undo"]) await user.press(name);
  await user.page.locator("divisor-board").evaluate((board) => board.restart());
  assert.deepEqual(await changes(), [
    ...["move [3] 3 null", "move [3,1] 2 null", "move [3,1,1] 1 0"],
    ...["undo [3,1] 2 null", "redo [3,1,1] 1 0"],
    ...["restart [] 6 null", "undo [3,1,1] 1 0", "restart [] 6 null"],
  ]);
});

pageTest("play() moves as a press does, or throws and changes nothing", async (user) => {
  await host(
    user,
    `<input aria-label="Search" autofocus>${SCRIPT}<divisor-board n="4,9"></divisor-board>`,
  );
  const changes = await changesOf(user);
  const attempt = (...moves) =>
    user.page.locator("divisor-board").evaluate(
      (board, tried) =>
        tried.map((move) => {
          try {
            return board.play(move) ?? board.played;
          } catch (error) {
            return error instanceof DOMException ? error.name : error.code;
          }
        }),
      moves,
    );
  const whole = { pile: 1, subtract: 3, leaves: 6, wins: false, remoteness: 1 };
  assert.deepEqual(
    await attempt({ pile: 0, subtract: 3 }, { pile: 2, subtract: 1 }, { subtract: 1 }, null),
    ["NOT_A_DIVISOR", "OUT_OF_RANGE", "INVALID_TYPE", "INVALID_TYPE"],
  );
  assert.deepEqual(await attempt(whole, { pile: 0, subtract: 1 }), ["2:3", "InvalidStateError"]);
  assert.deepEqual(await changes(), ["move [2:3] 4,6 null"]);
  await user.wait();
  assert.equal((await changes()).length, 1);
  assert.equal(await user.page.evaluate(() => document.activeElement.tagName), "INPUT");

  // A listener's own change is told after the one that it answers.
  await change(user, "divisor-board", { n: 2 });
  await user.page.evaluate(() =>
    document.addEventListener("divisor-change", ({ target }) => target.restart()),
  );
  await attempt({ subtract: 1 });
  assert.deepEqual(await changes(), ["move [1] 1 0", "restart [] 2 null"]);
});

pageTest("Play again and restart() go back to `moves`, however it was set", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="6" moves="3" opponent="friend"></divisor-board>`);
  const board = user.page.locator("divisor-board");
  for (const [properties, opening] of [
    [{}, 3],
    [{ moves: "2" }, 4],
    [{ played: "1,1" }, 4],
    [{ n: 20, moves: "5,3" }, 12],
    [{ moves: "4", n: 8 }, 4],
    [{ moves: null, played: "2" }, 8],
  ]) {
    await change(user, "divisor-board", properties);
    for (const goBack of [
      () => user.press("Play again"),
      () => board.evaluate((it) => it.restart()),
    ]) {
      await board.evaluate((it) => {
        while (it.winner === null) it.play(1);
      });
      await goBack();
      assert.deepEqual(await positionOf(user), [opening]);
    }
  }
});

pageTest("a host's own controls can undo, redo, and read the turn and the rules", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="12" min="2" opponent="friend"></divisor-board>`);
  const changes = await changesOf(user);
  const seen = await user.page.locator("divisor-board").evaluate((board) => {
    board.rules.minDivisor = 9;
    const turns = ["undo", "play", "redo", "undo", "redo"].map((method) => {
      board[method](3);
      return board.turn;
    });
    return [turns, board.rules];
  });
  assert.deepEqual(seen, [[0, 1, 1, 0, 1], { minDivisor: 2, misere: false }]);
  assert.deepEqual(await changes(), ["move [3] 9 null", "undo [] 12 null", "redo [3] 9 null"]);
  await user.sees("Bob’s turn");
});

pageTest("a table prints every cell, or says how many it prints", async (user) => {
  const { page } = user;
  await host(user, `${SCRIPT}<divisor-table to="200" columns="10" min="2"></divisor-table>`);
  const cells = page.getByRole("listitem");
  await page.getByRole("grid").waitFor();
  assert.equal(await cells.count(), 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("grid").count(), 0);
  const expected = Array.from({ length: 200 }, (_, index) => index + 1).map(
    (n) => n + (search([n], { minDivisor: 2 }).wins ? "W" : "L"),
  );
  assert.deepEqual(await cells.allTextContents(), expected);
  assert.equal(await page.getByText("the first").count(), 0);
  await change(user, "divisor-table", { to: 50_000 });
  await user.sees("These are the first 200 of 50,000 numbers.");
});

pageTest(
  "`played` restores a game and fires no event, or keeps the game and says why",
  async (user) => {
    await host(
      user,
      `${SCRIPT}<divisor-board opponent="friend" moves="5" controls=""></divisor-board>`,
    );
    const changes = await changesOf(user);
    const notOpened = "The saved game could not be opened, because its move";
    for (const [played, expected, alert] of [
      ["5,3", "12 null"],
      ["5,4", "12 null", `${notOpened} 2 is not allowed here. 4 does not divide 15.`],
      ["20", "12 null", `${notOpened} 1 is not allowed here. A move may not take all of 20.`],
      ["5,3", "12 null"],
      ["5,five", "12 null", `${notOpened} 2 cannot be read.`],
      ["2:5", "12 null", `${notOpened} 1 cannot be read.`],
      [{}, "12 null", `${notOpened} 1 cannot be read.`],
      ["", "15 null"],
      ["4", "16 null"],
      [null, "15 null"],
      [" 10, 5,1,2,1\n", "1 0"],
    ]) {
      await change(user, "divisor-board", { played });
      const board = user.page.locator("divisor-board");
      assert.equal(await board.evaluate((it) => `${it.position} ${it.winner}`), expected);
      assert.deepEqual(await user.page.getByRole("alert").allInnerTexts(), alert ? [alert] : []);
    }
    assert.deepEqual(await changes(), []);
    await user.button("Play again").waitFor();
    await user.page.evaluate(() => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync("divisor-board::part(again) { display: none; }");
    });
    assert.ok(await user.button("Play again").isHidden());
  },
);

pageTest("why a saved game could not be opened is shown until the visitor plays", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="12" first="computer"></divisor-board>`);
  await change(user, "divisor-board", { played: "7" });
  await user.wait();
  await user.sees("The computer took");
  assert.match(await user.alert(), /7 does not divide 12/);
  await user.play(1);
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

pageTest("canUndo and canRedo say whether undo() and redo() change the game", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="4"></divisor-board>`);
  const board = user.page.locator("divisor-board");
  async function assertCan(undo, redo) {
    assert.deepEqual(await board.evaluate((it) => [it.canUndo, it.canRedo]), [undo, redo]);
    const buttons = ["Undo", "Redo"].map((name) => user.button(name).isEnabled());
    assert.deepEqual(await Promise.all(buttons), [undo, redo]);
  }
  await assertCan(false, false);
  await user.play(1);
  await assertCan(true, false);
  await board.evaluate((it) => it.undo());
  await assertCan(false, true);
  await board.evaluate((it) => it.redo());
  await user.play(1);
  await user.press("Play again");
  await assertCan(true, false);
  await board.evaluate((it) => it.undo());
  await assertCan(true, true);
});

pageTest("a host that hides a board with an open dialog stays usable", async (user) => {
  const { page } = user;
  await host(
    user,
    `${SCRIPT}<button>Host</button><details open><div><divisor-board n="720720"></divisor-board></div></details>`,
  );
  const set = (properties) => change(user, "details > div", properties);
  for (const hide of [
    (on) => set({ hidden: on }),
    (on) => set({ hidden: on && "until-found" }),
    (on) => change(user, "details", { open: !on }),
  ]) {
    await page.locator("[aria-haspopup=dialog]").click();
    await user.dialog.waitFor();
    await hide(true);
    await user.press("Host");
    await hide(false);
  }
  // These ways leave it in view, to be closed.
  await page.locator("[aria-haspopup=dialog]").click();
  await set({ style: "visibility: hidden; pointer-events: none" });
  await user.press("Close");
  await user.press("Host");
});

pageTest("a move draws only its own table, and a removed frame's are let go", async (user) => {
  const { page } = user;
  const pair = (id) =>
    `<divisor-board id="${id}"></divisor-board><divisor-table for="${id}"></divisor-table>`;
  await host(user, SCRIPT + pair("a") + pair("b"));
  const updated = await page.evaluate(() => {
    const ids = new Set();
    for (const table of document.querySelectorAll("divisor-table"))
      table.update = () => ids.add(table.htmlFor);
    document.getElementById("b").play({ subtract: 1 });
    return [...ids];
  });
  assert.deepEqual(updated, ["b"]);

  await page.evaluate(async () => {
    window.tables = [];
    for (let count = 0; count < 5; count++) {
      const frame = document.body.appendChild(document.createElement("iframe"));
      const table = frame.contentDocument.body.appendChild(document.createElement("divisor-table"));
      tables.push(new WeakRef(table));
      await null;
      frame.remove();
    }
  });
  await user.wait();
  await page.requestGC();
  assert.equal(await page.evaluate(() => tables.filter((table) => table.deref()).length), 0);
});

pageTest("`controls` chooses the tools; a table names its rules and its end", async (user) => {
  const { page } = user;
  await host(
    user,
    `${SCRIPT}<divisor-board id="a"></divisor-board><divisor-table to="200" misere></divisor-table>`,
  );
  await user.press("Subtract 5");
  const tools = page.getByText(/^(Undo|Redo|Hint|Coach)$/);
  for (const [controls, offered] of [
    ["", []],
    [" Hint\tcoach ", ["Hint", "Coach"]],
    [null, ["Undo", "Redo", "Hint", "Coach"]],
    ["undo, tips", ["Undo", "Redo"]],
  ]) {
    await change(user, "#a", { controls });
    assert.deepEqual(await tools.allTextContents(), offered);
  }
  assert.match(await user.alert(), /“tips” was left out/);
  assert.deepEqual(await positionOf(user), [15]);
  await change(user, "#a", { controls: null });

  const table = page.locator("divisor-table");
  await table.getByRole("heading", { name: "Misère" }).waitFor();
  await table.getByText("whoever cannot move wins").waitFor();
  await user.enter("Go to", "999,999");
  assert.match(await user.alert(), /ends at 200\. To reach 999,999, .* “to”/);
  await change(user, "divisor-table", { htmlFor: "a" });
  await user.sees("15, loses, current position");
  assert.equal(await table.getAttribute("for"), "a");
  assert.equal(await table.getByText(/Misère|Classic/).count(), 0);
});

pageTest("the site's page of examples shows the markup of each, and they play", async (user) => {
  await user.open();
  await user.page.getByRole("link", { name: "Embed" }).click();
  await user.sees('<divisor-table for="game" to="40"></divisor-table>');
  for (const name of ["controls", "columns", "--divisor-chalk", "play(move)", "divisor-change"]) {
    await user.page.getByRole("term").getByText(name, { exact: true }).waitFor();
  }
  const saving = await user.page.locator("pre", { hasText: "localStorage" }).innerText();
  const save = () => user.page.evaluate(saving.replace(/<\/?script>/g, ""));
  await save();
  await user.page.locator("#game").getByRole("button", { name: "Subtract 9" }).click();
  await user.reload();
  await save();
  await user.sees("27, loses, current position");
  assert.equal(await user.page.getByRole("alert").count(), 0);

  await user.page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes("<divisor-board")) localStorage.setItem(key, "7");
  });
  await user.reload();
  await save();
  assert.match(await user.alert(), /7 does not divide 36/);
  await user.page.locator("#game").getByRole("button", { name: "Subtract 3" }).click();
  await user.reload();
  await save();
  await user.sees("33, loses, current position");
});

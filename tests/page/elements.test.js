// The elements in a host's page, under the documented security policy.
import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTest, siteUrl } from "../support/page.js";
import { textLayoutFaults } from "../support/text-layout.js";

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
  await change(user, "divisor-board", { n: [6, 10], opponent: "friend" });
  await page.addScriptTag({ url: "elements.global.js" });
  await user.press("Subtract 5 from pile 2");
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

const addStyles = (user, css) =>
  user.page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, css);

pageTest("styles pass neither in nor out, except the documented properties", async (user) => {
  await host(user, `${SCRIPT}<p class="board">Ours</p><divisor-board></divisor-board>`);
  const looks = () =>
    user.page.locator("divisor-board :is(.rules, .board, .tools button)").evaluateAll((parts) =>
      parts.map((part) => {
        const { font, color, backgroundColor, letterSpacing, textTransform } =
          getComputedStyle(part);
        return [
          font,
          color,
          backgroundColor,
          letterSpacing,
          textTransform,
          part.clientHeight,
        ].join();
      }),
    );
  const before = await looks();
  await addStyles(
    user,
    `html { font: italic 62.5% / 3 serif; direction: rtl }
    * { color: red; letter-spacing: 3px; text-transform: uppercase; --ink: red; --slate: red }`,
  );
  assert.deepEqual(await looks(), before);
  assert.equal(
    await user.page.locator("p.board").evaluate((p) => getComputedStyle(p).display),
    "block",
  );
  await addStyles(user, "main { --divisor-board: rgb(1, 2, 3) }");
  for (const colorScheme of ["light", "dark"]) {
    await user.page.emulateMedia({ colorScheme });
    assert.match((await looks())[1], /rgb\(1, 2, 3\)/);
  }
});

pageTest("a whole game and the table by keyboard, inside their shadow roots", async (user) => {
  await host(user, `${SCRIPT}<divisor-board n="6"></divisor-board><divisor-table></divisor-table>`);
  const press = async (...keys) => {
    for (const key of keys) await user.page.keyboard.press(key);
  };
  for (let turn = 0; turn < 3; turn++) {
    await press("Tab", "Enter");
    await user.wait();
  }
  assert.match(await user.status(), /You win\.$/);
  await user.field("Coach").focus();
  await press("Tab", "ArrowRight", "ArrowDown", "Enter");
  await user.sees("12 wins: subtract");
});

pageTest(
  "they fit 280 px and up, in light and dark, with no axe violation",
  async (user) => {
    const { page } = user;
    await host(
      user,
      `${SCRIPT}<divisor-board id="a" n="36" moves="9,3" coach></divisor-board>
      <divisor-board n="100,120,7" coach opponent="x"></divisor-board>
      <divisor-board n="9007199254740990"></divisor-board>
      <divisor-table for="a"></divisor-table><divisor-table to="1000000"></divisor-table>`,
    );
    await page.evaluate(axe.source);
    for (const [width, colorScheme] of [
      [280, "light"],
      [400, "dark"],
      [900, "light"],
    ]) {
      await addStyles(user, `main { width: ${width}px }`);
      await page.emulateMedia({ colorScheme });
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.deepEqual(await page.evaluate(textLayoutFaults), [], `${width} px`);
      assert.equal(await page.locator("main").evaluate((main) => main.scrollWidth), width);
    }
  },
  { realTime: true, reducedMotion: "reduce" },
);

pageTest("the site's page of examples shows the markup of each, and they play", async (user) => {
  await user.open();
  await user.page.getByRole("link", { name: "Embed" }).click();
  await user.sees('<divisor-table for="game" to="40"></divisor-table>');
  await user.page.locator("#game").getByRole("button", { name: "Subtract 9" }).click();
  await user.sees("27, loses, current position");
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

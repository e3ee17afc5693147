// The elements from the tarball, in Chromium: the manual's examples, a slide deck and hosts' pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { hostPagesIn, testHostLayouts, testHostThemes } from "../other-browsers/host-pages.js";
import { faintText } from "../other-browsers/probes.js";
import { blocksIn } from "../support/examples.js";
import { seedPages } from "../support/random.js";
import { installTarballBeside } from "../support/tarball.js";

const project = installTarballBeside(new URL("frameworks/", import.meta.url));
const server = await serve(project.folder);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

const examples = (language) => blocksIn("docs/embedding.md", language);
const onDisk = (file) => pathToFileURL(join(project.folder, file)).href;

async function opened(url, options) {
  const page = await browser.newPage(options);
  await seedPages(page);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  // React reports there what it could not hydrate.
  page.on("console", (message) => /hydrat/i.test(message.text()) && errors.push(message.text()));
  await page.goto(url);
  // Waits for the computer, during whose turn the buttons are unavailable.
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const take = (divisor) => press(`Subtract ${divisor}`);
  const reaches = (n) =>
    page.waitForFunction(
      (pile) => document.querySelector("divisor-board")?.position?.[0] === pile,
      n,
    );
  return { page, errors, press, take, reaches };
}

async function assertPlaysFromSix(url) {
  const { page, errors, take } = await opened(url);
  await take(3);
  await take(1);
  assert.equal(await page.locator("output", { hasText: "winner" }).innerText(), "3 2 1 winner 0");
  assert.deepEqual(errors, []);
}

const scoreIn = (page, wins) => page.getByText(`Wins: ${wins}`).waitFor();

async function assertSavesAndScores(url) {
  const { page, errors, press, take, reaches } = await opened(url);
  async function visit(address, n, wins) {
    await page.goto(address);
    await reaches(n);
    await scoreIn(page, wins);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await take(3);
  await reaches(2);
  await visit(url, 2, 0);
  await take(1);
  await scoreIn(page, 1);
  // With Undo, one game could be won twice.
  assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
  await press("Play again");
  await take(3);
  await take(1);
  await visit(url.replace("game.html", "copy.html"), 6, 0);
  await visit(url, 1, 2);
  await press("Play again");
  await visit(url, 6, 2);

  // A damaged save, and then a save that a script made after it changed `n`.
  const damage = () => {
    for (const key of Object.keys(localStorage))
      if (key.endsWith("</divisor-board>")) localStorage.setItem(key, "7");
  };
  const changeStart = () =>
    Object.assign(document.querySelector("divisor-board"), { n: 21 }).play(7);
  for (const spoil of [damage, changeStart]) {
    await page.evaluate(spoil);
    await page.goto(url);
    await page.getByRole("alert").getByText("7 does not divide 6").waitFor();
    await take(3);
    await reaches(2);
    await visit(url, 2, 2);
  }
  assert.deepEqual(errors, []);
}

/** An example, changed so that the computer starts, from a number that loses. */
const computerFirst = (example) => example.replace('n="6"', 'n="3" first="computer"');

async function assertScoresTheVisitor(url) {
  const { page, errors, take } = await opened(url);
  await take(1);
  await scoreIn(page, 1);
  assert.deepEqual(errors, []);
}

const [pair, spanish, logging, saving, hinting] = examples("html");

test("plain HTML, from a file", async () => {
  project.write({
    "pair.html": pair,
    "logging.html": logging,
    "game.html": saving,
    "copy.html": saving,
    "first.html": computerFirst(saving),
  });
  const { page, take } = await opened(onDisk("pair.html"));
  await take(9);
  await page.getByRole("gridcell", { name: "27, loses, current position" }).waitFor();
  await assertPlaysFromSix(onDisk("logging.html"));
  await assertSavesAndScores(onDisk("game.html"));
  await assertScoresTheVisitor(onDisk("first.html"));
});

/** Builds an app with Vite, and gives its address. */
function built(name, files) {
  project.write({
    "index.html":
      '<!doctype html><div id="app"></div><script type="module" src="/main.jsx"></script>',
    "vite.config.js": "export default {};",
    ...files,
  });
  project.exec("vite", "build", "--base", "./", "--outDir", name);
  return `${server.url}${name}/`;
}

test("a language loads by a script, and by an import", async () => {
  project.write({ "spanish.html": spanish });
  const bundled = built("spanish", {
    "main.jsx": `import "divisor-game/elements/es";
      import "divisor-game/elements";
      document.body.innerHTML = '<divisor-board lang="es" n="36"></divisor-board>';`,
  });
  for (const url of [onDisk("spanish.html"), bundled]) {
    const { press, errors } = await opened(url);
    await press("Restar 9");
    assert.deepEqual(errors, []);
  }
});

test("a hint button of one's own follows the board's piles and rules", async () => {
  const { page, errors, press } = await opened(built("hint", { "index.html": hinting }));
  for (const [properties, advice] of [
    [{}, "Take 3 from 6."],
    [{ min: 2, n: 4 }, "Take 2 from 4."],
    [{ min: null, n: 4, misere: true }, "Take 2 from 4."],
    [{ n: "1,2", misere: false }, "Take 1 from 2."],
  ]) {
    await page
      .locator("divisor-board")
      .evaluate((board, set) => void Object.assign(board, set), properties);
    await press("Show the best move");
    assert.equal(await page.locator("output").innerText(), advice);
  }
  assert.deepEqual(errors, []);
});

test("a React app is rendered on a server, and then saves and scores", async () => {
  /** Puts the app in each of `pages`, as a server would send it. */
  function rendered(name, source, pages) {
    const app = `import { StrictMode } from "react"; import Game from "./Game.tsx";
      const app = <StrictMode><Game /></StrictMode>;`;
    const url = built(name, {
      "Game.tsx": source,
      "main.jsx": `${app} import { hydrateRoot } from "react-dom/client";
        hydrateRoot(document.getElementById("app"), app);`,
      "server.jsx": `${app} import { renderToString } from "react-dom/server";
        process.stdout.write(renderToString(app));`,
    });
    project.exec("vite", "build", "--ssr", "server.jsx", "--outDir", "server");
    const markup = project.node("server/server.js");
    assert.match(markup, /^<divisor-board id="game"/);
    const shell = readFileSync(join(project.folder, name, "index.html"), "utf8");
    const html = shell.replace('<div id="app">', `$&${markup}`);
    for (const page of pages) project.write({ [`${name}/${page}`]: html });
    return url + pages[0];
  }
  const [example] = examples("tsx");
  await assertSavesAndScores(rendered("react", example, ["game.html", "copy.html"]));
  await assertScoresTheVisitor(rendered("react-first", computerFirst(example), ["game.html"]));
});

test("a React app with no server holds the game in its state, through props", async () => {
  const url = built("react-props", {
    "main.jsx": `import "divisor-game/elements"; import { useState } from "react";
      import { createRoot } from "react-dom/client";
      function Game() {
        const [[played, log], set] = useState(["", ""]);
        const onChange = ({ detail: { played, position, winner } }) =>
          set([played, log + position + (winner === null ? " " : " winner " + winner)]);
        return <><divisor-board n={[6]} played={played} ondivisor-change={onChange} /><output>{log}</output></>;
      }
      createRoot(document.getElementById("app")).render(<Game />);`,
  });
  await assertPlaysFromSix(url);
});

/** Builds a React app of `Game.jsx`. `body` is the body of the component that shows it. */
const builtReactApp = (name, source, body) =>
  built(name, {
    "Game.jsx": source,
    "main.jsx": `import { StrictMode, useState } from "react"; import Game from "./Game.jsx";
      import { createRoot } from "react-dom/client";
      function App() { ${body} }
      createRoot(document.getElementById("app")).render(<StrictMode><App /></StrictMode>);`,
  });

test("the React example keeps an opening, and survives moves that were saved for another n", async () => {
  // The state outlives the board, as it does when a tab of the app is closed.
  const source = examples("jsx")[0]
    .replace("{ n })", "{ n, moves, shown })")
    .replace(/return \(\s*<divisor-board/, "return shown && (<divisor-board moves={moves}");
  assert.match(source, /shown }.*shown &&/s);
  const { page, errors, take, reaches } = await opened(
    builtReactApp(
      "react-stale",
      source,
      `const [props, setProps] = useState({ n: 20, moves: "5,3", shown: true });
      window.change = (changes) => setProps({ ...props, ...changes });
      return <Game {...props} />;`,
    ),
  );
  const change = (changes) => page.evaluate((given) => window.change(given), changes);
  await reaches(12);
  await take(3);
  await change({ n: 21, moves: null });
  await reaches(21);
  await change({ shown: false });
  await page.locator("divisor-board").waitFor({ state: "detached" });
  await change({ shown: true });
  await page.getByRole("alert").getByText("5 does not divide 21").waitFor();
  await take(7);
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.deepEqual(errors, []);
});

test("the manual's React component plays on copies of a Game", async () => {
  const [source] = blocksIn("docs/interface.md", "jsx");
  const { page, errors, press } = await opened(
    builtReactApp("react-game", source, "return <Game />;"),
  );
  await press("Leave 4");
  await page.getByRole("button", { name: "Leave 2" }).waitFor();
  assert.deepEqual(await page.getByRole("button").allInnerTexts(), ["Leave 3", "Leave 2"]);
  assert.deepEqual(errors, []);
});

test("a Game in a Vue ref is watched, copied and saved as plain data", () => {
  project.write({
    "ref.mjs": `import { Game } from "divisor-game"; import { computed, ref } from "vue";
      const game = ref(new Game(12));
      const position = computed(() => game.value.position.join());
      const seen = [position.value];
      game.value.play(3);
      Game.from(game.value).play(3);
      seen.push(position.value, Game.from(structuredClone(game.value.toJSON())).position);
      game.value.undo();
      console.log(...seen.flat(), position.value);`,
  });
  assert.equal(project.node("ref.mjs"), "12 9 9 12\n");
});

test("a Vue app", async () => {
  const url = built("vue", {
    "Game.vue": examples("vue")[0],
    "main.jsx": `import { createApp } from "vue"; import Game from "./Game.vue";
      createApp(Game).mount("#app");`,
    "vite.config.js": `import vue from "@vitejs/plugin-vue";
      export default { plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("divisor-") } } })] };`,
  });
  await assertPlaysFromSix(url);
});

const hostPage = hostPagesIn(project);

test("a reveal.js deck is played by keyboard, and turns only for keys that are its own", async () => {
  const { page, errors, reaches } = await opened(
    hostPage(`<link rel="stylesheet" href="node_modules/reveal.js/dist/reveal.css">
      <div class="reveal"><div class="slides">
        <section><divisor-board n="4" controls="coach"></divisor-board></section>
        <section><divisor-table to="200"></divisor-table></section>
        <section><divisor-board n="720720"></divisor-board></section>
        <section>The end</section>
      </div></div>
      <script src="node_modules/reveal.js/dist/reveal.js"></script>
      <script>
        Reveal.initialize({ controls: false, transition: "none" });
        const escaped = [];
        for (const type of ["keydown", "keypress", "keyup"])
          document.addEventListener(type, ({ key }) => key === "Tab" || escaped.push(key));
      </script>`),
  );
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  async function tabTo(control) {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((element) => element.matches(":focus"))); tabs++) {
      assert.ok(tabs < 40, `Tab reaches ${control}`);
      await keys("Tab");
    }
  }
  /** No key has reached the deck on this slide, and the next one does. */
  async function leave(slide, key) {
    const state = () => page.evaluate(() => [Reveal.getIndices().h, ...new Set(escaped.splice(0))]);
    assert.deepEqual(await state(), [slide]);
    await keys(key);
    assert.deepEqual(await state(), [slide + 1, key]);
  }
  const button = (name) => page.locator(".present").getByRole("button", { name }).first();

  await page.waitForFunction(() => Reveal.isReady());
  await tabTo(button("Subtract 1"));
  await keys("Space");
  await reaches(2);
  await tabTo(button("Subtract 1"));
  await keys("Enter");
  await reaches(1);
  await tabTo(page.locator(".present").getByLabel("Coach"));
  await keys("Space");
  assert.ok(await page.locator(".present").getByLabel("Coach").isChecked());
  await leave(0, "ArrowRight");

  await tabTo(page.getByRole("gridcell", { name: /^1,/ }));
  await keys("PageDown", "PageUp", "End", "Home", "ArrowDown", "ArrowUp", "ArrowRight", "Space");
  await page.getByText("2 wins: subtract 1").waitFor();
  await tabTo(page.getByLabel("Go to"));
  await keys("1", "n", "Backspace", "ArrowLeft", "End", "5", "0", "Enter");
  await page.getByText("150 wins").waitFor();
  await leave(1, "n");

  await tabTo(page.locator(".present [aria-haspopup=dialog]"));
  await keys("Space");
  await page.getByRole("dialog").waitFor();
  await keys("ArrowRight", "PageDown", "n", "Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await leave(2, "PageDown");
  assert.deepEqual(errors, []);
});

for (const colorScheme of ["light", "dark"]) {
  describe(`hosts' pages, for a reader in ${colorScheme}`, () => {
    async function open(body) {
      const { page } = await opened(hostPage(body), { colorScheme, reducedMotion: "reduce" });
      return (run, argument) => page.evaluate(run, argument);
    }
    testHostThemes(open, colorScheme);
    if (colorScheme === "light") testHostLayouts(open);

    test("axe finds no violation", async () => {
      const evaluate = await open(`<main><h1>Host</h1>
        <divisor-board id="a" n="36" moves="9,3" coach></divisor-board>
        <divisor-board n="100,120,7" coach opponent="x"></divisor-board>
        <divisor-table for="a"></divisor-table><divisor-table to="1000000"></divisor-table></main>`);
      await evaluate(axe.source);
      const { violations } = await evaluate(() => window.axe.run({ preload: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    });

    test("a print is readable without the reader asking for backgrounds", async () => {
      const { page } = await opened(
        hostPage(`<divisor-board coach></divisor-board><divisor-table></divisor-table>
          <div style="--divisor-surface: #111; --divisor-text: #eee"><divisor-table></divisor-table></div>`),
        { colorScheme, reducedMotion: "reduce" },
      );
      await page.emulateMedia({ media: "print" });
      assert.deepEqual(await page.evaluate(faintText, "on paper"), []);
    });
  });
}

const TYPED = `import "divisor-game/elements"; import "divisor-game/elements/es";
  import { computerMove } from "divisor-game";
  const board = document.createElement("divisor-board"), table = document.querySelector("divisor-table");
  board.n = [6, 10]; board.opponent = "friend"; board.restart();
  if (table) { table.to = board.position.length; table.htmlFor = board.id; }
  board.moves = board.played; board.played = localStorage.getItem("game"); board.controls = "undo";
  board.play({ subtract: 1 }); board.play(1); board.undo(); board.redo();
  const turn: 0 | 1 = board.turn, canAct: boolean = board.canUndo || board.canRedo;
  const winner: 0 | 1 | null = board.winner;
  board.play(computerMove(board.position, board.rules));
  board.addEventListener("divisor-change", ({ detail }): 0 | 1 | null => detail.winner);
  board.addEventListener("divisor-move", ({ detail }) => detail.position.concat(detail.subtract));
  document.addEventListener("divisor-end", ({ detail }): 0 | 1 => detail.winner);
  ${[
    'board.opponent = "hard"',
    "board.position = [1]",
    "board.turn = 1",
    "board.winner = 0",
    'board.play("5")',
    "table?.restart()",
    'board.addEventListener("divisor-end", ({ detail }) => detail.subtract)',
  ]
    .map((wrong) => `// @ts-expect-error\n${wrong};`)
    .join("\n")}`;

const TYPED_TAGS = `import type {} from "divisor-game/elements/react";
  <divisor-board n={6} opponent="easy" first="computer" min={2} misere moves="3" coach controls="" className="a"
    ondivisor-change={({ detail }) => detail.played.length} ondivisor-move={({ detail }) => detail.subtract}
    ondivisor-end={({ detail }): 0 | 1 => detail.winner} ref={(board) => board?.restart()} />;
  <divisor-board n={[6, 10]} moves={["2:5"]} played={null} />;
  <divisor-table for="a" to={40} columns="8" show="grundy" min="2" misere={false} />;
  ${[
    '<divisor-board opponent="hard" />',
    "<divisor-board min={[6, 10]} />",
    '<divisor-table n="6" />',
  ]
    .map((wrong) => `// @ts-expect-error\n${wrong};`)
    .join("\n")}`;

test("TypeScript knows the tags, properties and events, by import, by require and in React", () => {
  const sources = {
    "a.mts": TYPED,
    "a.cts": TYPED,
    "a.tsx": examples("tsx")[0],
    "b.tsx": TYPED_TAGS,
  };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    types: [],
    module: "nodenext",
    jsx: "react-jsx",
  };
  project.write({
    ...sources,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: Object.keys(sources) }),
  });
  assert.equal(project.exec("tsc"), "");
});

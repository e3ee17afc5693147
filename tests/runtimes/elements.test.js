// The manual's examples of the elements, on the tarball, each played to its end in a browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { blocksIn } from "../support/examples.js";
import { installTarballBeside } from "../support/tarball.js";

const project = installTarballBeside(new URL("frameworks/", import.meta.url));
const server = await serve(project.folder);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

const examples = (language) => blocksIn("docs/embedding.md", language);
const onDisk = (file) => pathToFileURL(join(project.folder, file)).href;

async function opened(url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  // Waits for the computer, during whose turn the buttons are unavailable.
  const take = (divisor) =>
    page.getByRole("button", { name: `Subtract ${divisor}`, exact: true }).click();
  return { page, errors, take };
}

async function assertPlaysFromSix(url) {
  const { page, errors, take } = await opened(url);
  await take(3);
  await take(1);
  assert.equal(await page.locator("output", { hasText: "winner" }).innerText(), "3 2 1 winner 0");
  assert.deepEqual(errors, []);
}

test("plain HTML, from a file", async () => {
  const [pair, logging] = examples("html");
  project.write({ "pair.html": pair, "logging.html": logging });
  const { page, take } = await opened(onDisk("pair.html"));
  await take(9);
  await page.getByRole("gridcell", { name: "27, loses, current position" }).waitFor();
  await assertPlaysFromSix(onDisk("logging.html"));
});

const APPS = {
  React: {
    "Game.jsx": examples("jsx")[0],
    "main.jsx": `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
      import Game from "./Game.jsx";
      createRoot(document.getElementById("app")).render(<StrictMode><Game /></StrictMode>);`,
    "vite.config.js": "export default {};",
  },
  Vue: {
    "Game.vue": examples("vue")[0],
    "main.jsx": `import { createApp } from "vue"; import Game from "./Game.vue";
      createApp(Game).mount("#app");`,
    "vite.config.js": `import vue from "@vitejs/plugin-vue";
      export default { plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("divisor-") } } })] };`,
  },
};

for (const [name, files] of Object.entries(APPS)) {
  test(`a ${name} app built by Vite`, async () => {
    const page =
      '<!doctype html><div id="app"></div><script type="module" src="/main.jsx"></script>';
    project.write({ ...files, "index.html": page });
    project.exec("vite", "build", "--base", "./", "--outDir", name);
    await assertPlaysFromSix(`${server.url}${name}/`);
  });
}

const TYPED = `import "divisor-game/elements";
  const board = document.createElement("divisor-board"), table = document.querySelector("divisor-table");
  board.n = [6, 10]; board.opponent = "friend"; board.restart();
  if (table) table.to = board.position.length;
  board.addEventListener("divisor-move", ({ detail }) => detail.position.concat(detail.subtract));
  document.addEventListener("divisor-end", ({ detail }): 0 | 1 => detail.winner);
  ${[
    'board.opponent = "hard"',
    "board.position = [1]",
    "table?.restart()",
    'board.addEventListener("divisor-end", ({ detail }) => detail.subtract)',
  ]
    .map((wrong) => `// @ts-expect-error\n${wrong};`)
    .join("\n")}`;

test("TypeScript knows the tags, properties and events, by import, by require and in React", () => {
  const sources = { "a.mts": TYPED, "a.cts": TYPED, "a.tsx": examples("tsx")[0] };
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

// The tarball in real tools, each with its default settings.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { examplesIn } from "../support/examples.js";
import { installTarballBeside, tarball } from "../support/tarball.js";

const project = installTarballBeside(import.meta.url);
const inProject = (...parts) => join(project.folder, ...parts);
const required = createRequire(inProject("index.js"));

const server = await serve(project.folder);
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

const NAMES = "{ analyze, applyMove, divisorGame, limits, winTable }";
const IMPORT = `import ${NAMES} from "divisor-game";`;
// A table, an object, a bigint, options and a message: each crosses the boundary its own way.
const REPORT = `[winTable(4), analyze(20, { misere: true }).remoteness, divisorGame(2n), limits.maxPiles,
  (() => { try { applyMove(12, { subtract: 5 }); } catch (error) { return error; } })()].join(" ")`;
const EXPECTED = "0,0,1,0,1 8 true 16 RangeError: 5 does not divide 12";

const html = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

async function assertPageReports(path) {
  const page = await browser.newPage();
  await page.goto(server.url + path);
  assert.equal(await page.locator("body:not(:empty)").textContent(), EXPECTED);
}

test("a Vite production build, in the page and in a Web Worker", async () => {
  project.write({
    "index.html": html("/page.js"),
    "page.js": `${IMPORT}
      new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
        document.body.textContent = data === ${REPORT} ? data : "page and worker differ";
      };`,
    "worker.js": `${IMPORT} postMessage(${REPORT});`,
  });
  project.exec("vite", "build", "--base", "./", "--outDir", "vite");
  await assertPageReports("vite/");
});

test("a webpack production build", async () => {
  project.write({
    "entry.js": `${IMPORT} document.body.textContent = ${REPORT};`,
    "webpack.html": html("dist/main.js"),
  });
  const stats = await new Promise((resolve, reject) =>
    required("webpack")(
      {
        mode: "production",
        context: project.folder,
        entry: "./entry.js",
        output: { path: inProject("dist") },
      },
      (error, result) => (error ? reject(error) : resolve(result)),
    ),
  );
  assert.deepEqual([stats.hasErrors(), stats.hasWarnings()], [false, false], String(stats));
  await assertPageReports("webpack.html");
});

test("a page and a Web Worker with no bundler", async () => {
  const plainImport = `import ${NAMES} from "./node_modules/divisor-game/pkg/index.js";`;
  project.write({
    "plain.html": html("plain.js"),
    "plain.js": `${plainImport} document.body.textContent = ${REPORT};`,
    "threaded.html": html("threaded.js"),
    "threaded.js": `new Worker("thread.js", { type: "module" }).onmessage = ({ data }) => { document.body.textContent = data; };`,
    "thread.js": `${plainImport} postMessage(${REPORT});`,
  });
  await assertPageReports("plain.html");
  await assertPageReports("threaded.html");
});

test("Jest with jsdom, which has no TextDecoder", () => {
  project.write({
    "game.test.cjs": `const ${NAMES} = require("divisor-game");
      test("it answers", () => {
        expect(typeof TextDecoder).toBe("undefined");
        expect(${REPORT}).toBe("${EXPECTED}");
        expect(() => winTable(0)).toThrow(RangeError);
        expect(analyze(1)).toStrictEqual({ wins: false, remoteness: 0, grundy: 0, moves: [] });
      });`,
  });
  assert.equal(
    JSON.parse(project.exec("jest", "--env=jsdom", "--json", "--testMatch=**/game.test.cjs"))
      .numPassedTests,
    1,
  );
});

for (const date of ["2024-01-01", "2026-01-01"]) {
  test(`workerd at compatibility date ${date}, loading inside a request handler`, async () => {
    project.write({
      "handler.js": `export default {
        async fetch() { const ${NAMES} = await import("divisor-game"); return new Response(${REPORT}); },
        async test(_, env) { console.log(await (await env.self.fetch("http://self/")).text()); },
      };`,
      "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
        const config :Workerd.Config = (services = [(name = "main", worker = (
          modules = [(name = "handler.js", esModule = embed "edge/handler.js"), (name = "engine.wasm", wasm = embed "edge/engine.wasm")],
          bindings = [(name = "self", service = "main")],
          compatibilityDate = "${date}",
        ))]);`,
    });
    // Bundled with the conditions that Wrangler uses, and the .wasm file left as an import.
    await build({
      entryPoints: [inProject("handler.js")],
      outdir: inProject("edge"),
      bundle: true,
      format: "esm",
      conditions: ["workerd", "worker", "browser"],
      loader: { ".wasm": "copy" },
      assetNames: "[name]",
    });
    assert.ok(project.exec("workerd", "test", "config.capnp").includes(EXPECTED));
  });
}

test("the edge-light condition, in a runtime that will not compile bytes", async () => {
  project.write({ "light.js": `${IMPORT} export default { test() { console.log(${REPORT}); } };` });
  await build({
    entryPoints: [inProject("light.js")],
    outdir: inProject("light"),
    bundle: true,
    format: "esm",
    conditions: ["edge-light", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  // workerd stands in for Vercel's runtime.
  project.write({
    "light.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        modules = [(name = "light.js", esModule = embed "light/light.js"), (name = "engine.wasm?module", wasm = embed "light/engine.wasm")],
        compatibilityDate = "2024-01-01",
      ))]);`,
  });
  assert.ok(project.exec("workerd", "test", "light.capnp").includes(EXPECTED));
});

for (const [runtime, ...command] of [["bun"], ["deno", "run", "--allow-read"]]) {
  test(`${runtime}, by import and by require`, () => {
    project.write({
      "report.mjs": `${IMPORT} console.log(${REPORT});`,
      "report.cjs": `const ${NAMES} = require("divisor-game"); console.log(${REPORT});`,
    });
    // Its install script moves the program for this platform into place.
    project.npm("rebuild", runtime);
    for (const file of ["report.mjs", "report.cjs"]) {
      assert.equal(project.exec(runtime, ...command, file), `${EXPECTED}\n`);
    }
  });
}

const TYPED = `import { analyze, applyMove, computerMove, divisorGame, Game, limits, winTable } from "divisor-game";
  import type { Analysis, LegalMove, Level, Move, Position, Refusal, Rules } from "divisor-game";
  const level: Level = "easy", rules: Rules = { minDivisor: 2 }, piles: Position = [2, 4] as const;
  const move: Move | null = computerMove(piles, { ...rules, level, seed: 1 });
  export const right: [boolean[], Uint8Array, Analysis, number, number[] | null] = [
    [1, 2n].map(divisorGame), winTable(6, rules), analyze(4), applyMove(4, { subtract: 1 }), move && applyMove(piles, move),
  ];
  const game = Game.from(new Game(piles, rules).toJSON());
  export const played: [LegalMove, LegalMove | null, LegalMove[], 0 | 1, 0 | 1 | null, boolean, number] = [
    game.play(move), game.undo(), game.moves(), game.turn, game.winner, divisorGame(8, game.rules), applyMove(4, 1),
  ];
  export const detail = (refusal: Refusal): number | string =>
    refusal.code === "OUT_OF_RANGE" ? refusal.max : refusal.code === "WHOLE_PILE" ? refusal.size : refusal.message;
  ${[
    "(refusal: Refusal) => refusal.size",
    'divisorGame("4")',
    "divisorGame(4, { misery: true })",
    "game.turn = 1",
    'game.play("3")',
    "winTable(4n)",
    "winTable(4, { misery: true })",
    'computerMove(4, { level: "hard" })',
    "computerMove(4).subtract",
    "applyMove([4], { subtract: 1 }).toFixed()",
    "limits.maxPile = 1",
    "divisorGame(8n, { minDivisor: 2 })",
    "divisorGame(8n, { misere: true })",
  ]
    .map((wrong) => `// @ts-expect-error\n${wrong};`)
    .join("\n")}`;

for (const [resolution, module, files] of [
  ["nodenext", "nodenext", ["a.mts", "a.cts"]],
  ["bundler", "esnext", ["a.ts"]],
]) {
  test(`TypeScript under ${resolution} accepts right calls and rejects wrong ones`, () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: "es2020",
      types: [],
      module,
      moduleResolution: resolution,
    };
    project.write({
      ...Object.fromEntries(files.map((file) => [file, TYPED])),
      "tsconfig.json": JSON.stringify({ compilerOptions, files }),
    });
    assert.equal(project.exec("tsc"), "");
  });
}

test("the manual's examples compile under strict TypeScript", () => {
  // A line that is meant to throw may well have a wrong type.
  const sources = ["README.md", "docs/interface.md"]
    .flatMap(examplesIn)
    .map(({ source }, index) => [`manual${index}.ts`, source.replace(/.*throws TypeError.*/g, "")]);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2020",
    types: [],
    module: "preserve",
  };
  project.write({
    ...Object.fromEntries(sources),
    "tsconfig.json": JSON.stringify({ compilerOptions, files: sources.map(([file]) => file) }),
  });
  assert.equal(project.exec("tsc"), "");
});

test("publint and arethetypeswrong find nothing", () => {
  assert.match(project.exec("publint", tarball, "--strict"), /All good/);
  assert.match(project.exec("attw", tarball), /No problems found/);
});

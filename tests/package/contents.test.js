import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { listLanguages } from "../../scripts/messages.js";
import { root } from "../../scripts/shell.js";
import { examplesIn } from "../support/examples.js";
import { installTarball, tarball, temporaryProject } from "../support/tarball.js";

const project = installTarball();
const installed = join(project.folder, "node_modules", "divisor-game");

test("the tarball holds what users need, and brings no other package", () => {
  assert.deepEqual(readdirSync(installed).sort(), [
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "LICENSE",
    "README.md",
    "docs",
    "package.json",
    "pkg",
  ]);
  const languages = listLanguages()
    .slice(1)
    .flatMap((tag) => [`elements.${tag}.cjs`, `elements.${tag}.global.js`]);
  const files = [
    ...languages,
    "custom-elements.json",
    "edge-light.js",
    "elements.cjs",
    "elements.d.cts",
    "elements.d.ts",
    "elements.edge.js",
    "elements.global.js",
    "elements.js",
    "engine.wasm",
    "index.cjs",
    "index.d.cts",
    "index.d.ts",
    "index.js",
    "react.d.cts",
    "workerd.js",
  ];
  assert.deepEqual(readdirSync(join(installed, "pkg")).sort(), files.sort());
  const packages = readdirSync(join(installed, "..")).filter((name) => !name.startsWith("."));
  assert.deepEqual(packages, ["divisor-game"]);
});

test("installing the tarball asks for no script", () => {
  temporaryProject().npm("install", "--offline", "--strict-allow-scripts", tarball);
  // Older releases of npm ignore that flag. These are the scripts that it refuses.
  const { scripts } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of ["preinstall", "install", "postinstall", "prepare"]) {
    assert.equal(scripts[name], undefined);
  }
});

test("every link in the README and the package's manual leads somewhere in the tarball", () => {
  const toAnchor = (heading) => heading.toLowerCase().replaceAll(" ", "-");
  for (const page of [
    "README.md",
    "docs/interface.md",
    "docs/embedding.md",
    "docs/mathematics.md",
  ]) {
    const file = join(installed, page);
    const links = readFileSync(file, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g);
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(file), path) : file;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (!anchor) continue;
      const headings = readFileSync(target, "utf8").match(/(?<=^#+ ).*/gm);
      assert.ok(headings.map(toAnchor).includes(anchor), `${page}: ${link}`);
    }
  }
});

test("the entry is within 32 KB gzipped and holds no path of the building machine", () => {
  assert.ok(gzipSync(readFileSync(join(installed, "pkg", "index.js"))).length <= 32_000);
  const wasm = readFileSync(join(installed, "pkg", "engine.wasm"));
  assert.deepEqual(
    [root, join(homedir(), ".")].filter((path) => wasm.includes(path)),
    [],
  );
});

test("import and require give the same names, ready at once", () => {
  const report = "console.log(Object.keys(game).sort().join(), game.divisorGame(4))";
  const expected =
    "Game,analyze,applyMove,computerMove,divisorGame,grundyTable,isWinning,legalMoves,limits," +
    "remotenessTable,winTable true\n";
  project.write({
    "a.mjs": `import * as game from "divisor-game"; ${report}`,
    "a.cjs": `const game = require("divisor-game"); ${report}`,
  });
  assert.equal(project.node("a.mjs"), expected);
  assert.equal(project.node("a.cjs"), expected);
});

test("it loads in a context that has only the language's own globals", () => {
  project.write({
    "bare.cjs": `const module_ = { exports: {} };
      const source = require("fs").readFileSync(require.resolve("divisor-game"), "utf8");
      require("vm").runInNewContext(source, { module: module_ });
      try { module_.exports.applyMove(12, { subtract: 5 }, { misere: true }); }
      catch (error) { console.log(error.message); }`,
  });
  assert.equal(project.node("bare.cjs"), "5 does not divide 12\n");
});

test("where there is no WebAssembly, the error says that it is needed", () => {
  assert.throws(
    () => project.node("--jitless", "-e", 'require("divisor-game")'),
    /\nError: divisor-game needs WebAssembly/,
  );
});

test("the edge-light entry takes a module compiled in another realm, as Next.js gives it", () => {
  const read = (file) => readFileSync(join(installed, "pkg", file));
  const compiled = new WebAssembly.Module(read("engine.wasm"));
  const sandbox = { module: {}, require: () => ({ __esModule: true, default: compiled }) };
  runInNewContext(transformSync(read("edge-light.js"), { format: "cjs" }).code, sandbox);
  assert.equal(sandbox.module.exports.analyze(1000).remoteness, 33);
});

for (const page of ["README.md", "docs/interface.md"]) {
  test(`the examples in ${page} give what they say`, () => {
    const examples = examplesIn(page);
    assert.ok(examples.length > 0);
    for (const { program, checks } of examples) {
      assert.ok(checks > 0, program);
      project.write({ "example.mjs": program });
      project.node("example.mjs");
    }
  });
}

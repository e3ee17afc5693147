// `npm test` runs the Rust, bindings, package, state and page tests; with `runtimes`, the slow
// tests of the tarball in other tools.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { makeSite } from "./pipeline.js";
import { ensureBrowser } from "./setup/browser.js";
import { WASM_TARGET } from "./setup/rust.js";
import { main, npm, root, run, say } from "./shell.js";

/** Packs what was just built, once, for every test to install. */
function pack() {
  const folder = join(root, "target", "pack");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(...npm("pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", folder));
}

/** @param {string} suite a folder in tests/ */
function runSuite(suite) {
  say(`Testing: ${suite}`);
  const files = readdirSync(join(root, "tests", suite)).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => join("tests", suite, file));
  run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...paths]);
}

await main(async () => {
  await makeSite();
  await ensureBrowser();
  pack();
  if (process.argv[2] === "runtimes") return runSuite("runtimes");

  say("Testing: the engine");
  run("cargo", ["test"]);
  say("Testing: the bindings");
  run("cargo", ["test", "--target", WASM_TARGET, "--test", "bindings"]);
  for (const suite of ["package", "state", "page"]) runSuite(suite);
});

// `npm test` runs the Rust, bindings, package, logic and page tests; with `runtimes`, the slow
// tests of the tarball in other tools.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { makeSite } from "./pipeline.js";
import { ensureBrowser } from "./setup/browser.js";
import { WASM_TARGET } from "./setup/rust.js";
import { isAtLeast, main, npm, root, run, Stop, say } from "./shell.js";

/** Packs what was just built, once, for every test to install. */
function pack() {
  const folder = join(root, "target", "pack");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // npm 10 runs `prepare` in spite of --ignore-scripts, so the build is told to stand aside.
  run(...npm("pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", folder), {
    env: { ...process.env, DIVISOR_GAME_BUILT: "1" },
  });
}

/** @param {string} suite a folder in tests/ */
function runSuite(suite) {
  say(`Testing: ${suite}`);
  const files = readdirSync(join(root, "tests", suite)).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => join("tests", suite, file));
  // Node would leave a core idle, and on two cores that is half of them.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  run(process.execPath, [
    "--import",
    "tsx",
    "--test",
    concurrency,
    "--test-reporter=spec",
    ...paths,
  ]);
}

/** Vite needs it. */
const OLDEST_NODE_FOR_RUNTIMES = "20.19";

await main(async () => {
  const runtimes = process.argv[2] === "runtimes";
  if (runtimes && !isAtLeast(process.versions.node, OLDEST_NODE_FOR_RUNTIMES)) {
    throw new Stop(`The runtime tests need Node ${OLDEST_NODE_FOR_RUNTIMES} or later.`);
  }
  await makeSite();
  await ensureBrowser();
  pack();
  if (runtimes) return runSuite("runtimes");

  say("Testing: the engine");
  run("cargo", ["test"]);
  say("Testing: the bindings");
  run("cargo", ["test", "--target", WASM_TARGET, "--test", "bindings"]);
  for (const suite of ["package", "logic", "page"]) runSuite(suite);
});

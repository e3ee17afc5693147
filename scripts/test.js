// `npm test` runs the Rust, the package, the page's logic, and one journey through each screen.
// With `matrix` it runs every other test in Chromium, and with `runtimes` those that need other tools.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pack } from "./pack.js";
import { makeSite } from "./pipeline.js";
import { ensureTestBrowser } from "./setup/browser.js";
import { WASM_TARGET } from "./setup/rust.js";
import { isAtLeast, main, root, run, Stop, say } from "./shell.js";

/** Vite needs it. */
const OLDEST_NODE_FOR_RUNTIMES = "20.19";

/** @param {string} suite a folder in tests/ */
function filesOf(suite) {
  const files = readdirSync(join(root, "tests", suite)).filter((file) => file.endsWith(".test.js"));
  return files.map((file) => join("tests", suite, file));
}

/** @param {string[]} suites */
function runSuites(...suites) {
  say(`Testing: ${suites.join(", ")}`);
  // Node would leave a core idle, and on two cores that is half of them.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  const options = ["--import", "tsx", "--test", concurrency, "--test-reporter=spec"];
  run(process.execPath, [...options, ...suites.flatMap(filesOf)]);
}

await main(async () => {
  const choice = process.argv[2];
  if (choice === "runtimes" && !isAtLeast(process.versions.node, OLDEST_NODE_FOR_RUNTIMES)) {
    throw new Stop(`The runtime tests need Node ${OLDEST_NODE_FOR_RUNTIMES} or later.`);
  }
  await makeSite();
  await ensureTestBrowser();
  if (choice === "matrix") return runSuites("page");
  pack();
  if (choice === "runtimes") return runSuites("runtimes");

  say("Testing: the engine");
  run("cargo", ["test"]);
  say("Testing: the bindings");
  run("cargo", ["test", "--target", WASM_TARGET, "--test", "bindings"]);
  runSuites("journeys", "package", "logic");
});

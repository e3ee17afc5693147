// Sets up, builds and tests: `node scripts/test.js [<folder of tests/> | <test file>…]`.
// Options for `node --test`, such as --test-shard=1/3, may follow `page` or `other-tools`.
import { readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pack } from "./pack.js";
import { makeSite } from "./pipeline.js";
import { ensureBrowser } from "./setup/browser.js";
import { ensureOtherBrowsers } from "./setup/other-browsers.js";
import { WASM_TARGET } from "./setup/rust.js";
import { isAtLeast, main, root, run, Stop, say } from "./shell.js";

/** Vite needs it. */
const OLDEST_NODE_FOR_OTHER_TOOLS = "20.19";

const NODE_TEST = [
  ...["--import", "tsx", "--import", "./tests/support/english.js"],
  ...["--test", "--test-reporter=spec"],
  // Node would leave a core idle, and on two cores that is half of them.
  `--test-concurrency=${availableParallelism()}`,
];

/** @param {string} folder in tests/ */
function listTests(folder) {
  const files = readdirSync(join(root, "tests", folder));
  return files.filter((file) => file.endsWith(".test.js")).map((file) => `tests/${folder}/${file}`);
}

/** @param {string[]} files which may follow options for `node --test` */
async function runTests(files) {
  await ensureBrowser();
  run(process.execPath, [...NODE_TEST, ...files]);
}

async function runQuickTests() {
  say("Testing the engine");
  run("cargo", ["test"]);
  say("Testing the bindings");
  run("cargo", ["test", "--target", WASM_TARGET, "--test", "bindings", "--features", "bindings"]);
  say("Testing the package, the page and the scripts");
  await runTests(["page-journeys", "page-logic", "package", "scripts"].flatMap(listTests));
}

function runOtherBrowsers() {
  ensureOtherBrowsers();
  rmSync(join(root, "target", "screenshots"), { recursive: true, force: true });
  say("Testing in Firefox and WebKit, with screenshots in target/screenshots/");
  // WebKitGTK cannot run without a display.
  const display = ["--auto-servernum", "--server-args=-screen 0 1400x2200x24"];
  run("xvfb-run", [...display, process.execPath, ...NODE_TEST, ...listTests("other-browsers")]);
}

await main(async () => {
  const args = process.argv.slice(2);
  const [first, ...options] = args;
  if (first === "other-tools" && !isAtLeast(process.versions.node, OLDEST_NODE_FOR_OTHER_TOOLS)) {
    throw new Stop(`These tests need Node ${OLDEST_NODE_FOR_OTHER_TOOLS} or later.`);
  }
  await makeSite();
  pack();
  if (first === undefined) return runQuickTests();
  if (first === "other-browsers") return runOtherBrowsers();
  const isFolder = first === "page" || first === "other-tools";
  return runTests(isFolder ? [...options, ...listTests(first)] : args);
});

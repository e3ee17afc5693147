// Rust → wasm-bindgen → wasm-opt → one self-contained entry for each kind of host, in pkg/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { toText } from "../src/js/inline.js";
import { WASM_TARGET } from "./setup/rust.js";
import { npm, root, runToStderr, say } from "./shell.js";

const pkg = join(root, "pkg");
const target = join(root, "target");
const bindgenOutput = join(target, "bindgen");
const OPTIMISING = [
  // Keeps the functions that solve one block from being inlined, for the reason given in src/sweep.rs.
  "--one-caller-inline-max-function-size=40",
  // The second round finds a little more.
  ...["-Oz", "-Oz", "--optimize-level=3", "--strip-producers", "--strip-target-features"],
];

/** @returns {string} the path of the module, which cargo rebuilds only if its sources have changed */
function compile() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    // Panic locations would otherwise carry this machine's paths into the package.
    `--remap-path-prefix=${cargoHome}=cargo`,
    // Unrolled loops add size here, and no speed.
    "-Cllvm-args=-unroll-runtime=false",
  ];
  const options = ["--features", "bindings", "--target", WASM_TARGET, "--target-dir", target];
  runToStderr("cargo", ["build", "--release", ...options], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  return join(target, WASM_TARGET, "release", "divisor_game.wasm");
}

/**
 * Runs wasm-bindgen and the optimiser, unless their last run had the same module, scripts and tools.
 * @param {string} compiled
 * @returns {string} the path of the finished module
 */
function bindAndOptimise(compiled) {
  const recipe = ["scripts/build-module.js", "package-lock.json"];
  const hash = createHash("sha256").update(readFileSync(compiled));
  for (const file of recipe) hash.update(readFileSync(join(root, file)));
  const optimised = join(bindgenOutput, `${hash.digest("hex")}.wasm`);
  if (existsSync(optimised)) return optimised;

  rmSync(bindgenOutput, { recursive: true, force: true });
  const forWeb = ["--target", "web", "--omit-default-module-path", "--no-typescript"];
  runToStderr("wasm-bindgen", [compiled, ...forWeb, "--out-dir", bindgenOutput]);
  const bound = join(bindgenOutput, "divisor_game_bg.wasm");
  runToStderr(...npm("exec", "--", "wasm-opt", bound, ...OPTIMISING, "-o", optimised));
  return optimised;
}

/**
 * @param {string} file
 * @param {"esm" | "cjs"} format
 * @param {Record<string, string>} parts the source of the entry's `#glue` and `#wasm` imports
 */
function bundle(file, format, parts) {
  return build({
    absWorkingDir: root,
    entryPoints: ["src/js/index.js"],
    outfile: join(pkg, file),
    format,
    bundle: true,
    // Names are kept, so that a console shows `Game` and a stack trace shows our functions.
    minifySyntax: true,
    minifyWhitespace: true,
    // For CommonJS this also lists the exports in the way that Node can read without running them.
    platform: format === "cjs" ? "node" : "neutral",
    target: "es2020",
    inject: ["src/js/ascii-decoder.js"],
    external: ["*.wasm", "*.wasm?module"],
    plugins: [
      {
        name: "built-parts",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "built" }));
          onLoad({ filter: /^#/, namespace: "built" }, ({ path }) => ({
            contents: parts[path.slice(1)] ?? "",
            resolveDir: path === "#glue" ? bindgenOutput : root,
          }));
        },
      },
    ],
  });
}

export async function buildModule() {
  say("Building the module");
  const wasm = readFileSync(bindAndOptimise(compile()));
  const glue = readFileSync(join(bindgenOutput, "divisor_game.js"), "utf8");
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);

  const text = JSON.stringify(toText(wasm));
  const inlined = `import { toBytes } from "./src/js/inline.js"; export default toBytes(${text});`;
  await bundle("index.js", "esm", { glue, wasm: inlined });
  await bundle("index.cjs", "cjs", { glue, wasm: inlined });

  // Edge runtimes refuse to compile bytes, but compile an imported .wasm file themselves.
  writeFileSync(join(pkg, "engine.wasm"), wasm);
  await bundle("workerd.js", "esm", { glue, wasm: `export { default } from "./engine.wasm";` });
  await bundle("edge-light.js", "esm", {
    glue,
    wasm: `export { default } from "./src/js/edge-light.js";`,
  });

  for (const types of ["index.d.ts", "index.d.cts"]) {
    copyFileSync(join(root, "src/js/index.d.ts"), join(pkg, types));
  }
}

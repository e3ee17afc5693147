// The crate as `cargo package` packs it, built for WebAssembly outside the checkout.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { WASM_TARGET } from "../../scripts/setup/rust.js";
import { root } from "../../scripts/shell.js";
import { temporaryProject } from "../support/tarball.js";

const { folder, run, write } = temporaryProject();
const target = join(folder, "target");
const runCargo = (cwd, ...args) => run("cargo", [...args, "--target-dir", target], { cwd });

// This also builds what it has packed, for this machine.
runCargo(root, "package", "--allow-dirty");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const crate = join(target, "package", `divisor-game-${version}`);

test("the packed crate holds Rust, its two scripts, its README and its licence", () => {
  const otherFiles = readdirSync(crate, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.rs$|^Cargo\.|^\.cargo_vcs/.test(entry.name))
    .map(({ name }) => name);
  assert.deepEqual(otherFiles.sort(), ["LICENSE", "README.md", "refusals.js", "results.js"]);
});

test("the packed crate builds its bindings", () => {
  runCargo(crate, "build", "--locked", "--target", WASM_TARGET, "--features", "bindings");
  const wasm = readFileSync(join(target, WASM_TARGET, "debug", "divisor_game.wasm"));
  const names = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  for (const name of [/^divisorGame(_|$)/, /^winTable(_|$)/]) {
    assert.ok(names.some((exported) => name.test(exported)));
  }
});

test("another wasm crate gets the solver, with no allocator, export or dependency of ours", () => {
  write({
    "Cargo.toml": `[package]
      name = "host"
      edition = "2024"
      [lib]
      path = "lib.rs"
      crate-type = ["cdylib"]
      [dependencies]
      divisor-game = { path = ${JSON.stringify(crate)} }`,
    "lib.rs": `use divisor_game::{Position, Rules, Solver};
      #[global_allocator]
      static OWN: std::alloc::System = std::alloc::System;
      #[unsafe(no_mangle)]
      pub extern "C" fn remoteness(n: u64) -> u16 {
        let position = Position::try_from(n).unwrap();
        Solver::new().analyze(&position, Rules::default()).unwrap().remoteness.unwrap()
      }`,
  });
  runCargo(folder, "build", "--target", WASM_TARGET);
  const wasm = readFileSync(join(target, WASM_TARGET, "debug", "host.wasm"));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const functions = Object.keys(exports).filter((name) => typeof exports[name] === "function");
  assert.deepEqual(functions, ["remoteness"]);
  assert.equal(exports.remoteness(1000n), 33);
  const lock = readFileSync(join(folder, "Cargo.lock"), "utf8");
  assert.deepEqual(lock.match(/(?<=^name = ")[^"]+/gm), ["divisor-game", "host"]);
});

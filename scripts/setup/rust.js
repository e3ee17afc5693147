import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, outputOf, prependToPath, runAside, Stop, say, toolCache } from "../shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const RUSTUP_TIME_LIMIT_MS = 120_000;
const prefix = join(toolCache, `rust-${CONDA_RUST}`);
// conda puts programs in the second folder on Windows.
const prefixBins = [join(prefix, "bin"), join(prefix, "Library", "bin")];

/** @param {string} rustc */
function hasTarget(rustc) {
  const library = outputOf(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== null && existsSync(library);
}

function useCachedRust() {
  const bin = prefixBins.find((folder) => hasTarget(join(folder, "rustc")));
  if (bin) prependToPath(bin);
  return bin !== undefined;
}

function installWithConda() {
  const conda = findOnPath("micromamba", "mamba", "conda");
  if (!conda) return false;
  say(`Installing Rust ${CONDA_RUST} with its WebAssembly target into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  runAside(conda, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  return useCachedRust();
}

function installWithRustup() {
  if (!findOnPath("rustup")) return false;
  say("Adding Rust's WebAssembly target with rustup");
  runAside("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_TIME_LIMIT_MS });
  return hasTarget("rustc");
}

/** Leaves a Rust that builds for WebAssembly first on PATH. */
export function ensureRust() {
  for (const attempt of [
    () => hasTarget("rustc"),
    useCachedRust,
    installWithConda,
    installWithRustup,
  ]) {
    try {
      if (attempt()) return;
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      say(error.message);
    }
  }
  throw new Stop(
    `No Rust with the ${WASM_TARGET} target was found, and none could be installed. ` +
      `Install Rust with rustup and run "rustup target add ${WASM_TARGET}", or put micromamba on PATH.`,
  );
}

// The imports that scripts/build-module.js supplies to the entry.

/** wasm-bindgen's output for src/bindings. */
declare module "#glue" {
  export * from "divisor-game";
  export function divisorGameOfPile(pile: number): boolean;
  export function initSync(source: { module: Uint8Array | WebAssembly.Module }): void;
  export function readLimits(): typeof import("divisor-game").limits;
}

declare module "#wasm" {
  const wasm: Uint8Array | WebAssembly.Module;
  export default wasm;
}

declare module "*.wasm?module" {
  const wasm: WebAssembly.Module;
  export default wasm;
}

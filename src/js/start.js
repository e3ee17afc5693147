// Starts the engine as it loads, so there is no init call and no await.
import { initSync, readLimits } from "#glue";
import wasm from "#wasm";

if (typeof WebAssembly === "undefined") {
  throw new Error("divisor-game needs WebAssembly, which is missing or switched off here");
}
initSync({ module: wasm });

export const limits = readLimits();

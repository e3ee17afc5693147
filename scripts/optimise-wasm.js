import binaryen from "binaryen";

/**
 * Runs binaryen's wasm-opt passes and strips names.
 * @param {Uint8Array} bytes
 * @returns {Uint8Array}
 */
export function optimiseWasm(bytes) {
  const module = binaryen.readBinary(bytes);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // Keeps the sweep's per-block functions apart, for the reason given in src/sweep.rs.
  binaryen.setOneCallerInlineMaxSize(40);
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}

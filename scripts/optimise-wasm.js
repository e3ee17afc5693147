// Makes wasm-bindgen's output small, with binaryen, the library behind wasm-opt.
import binaryen from "binaryen";

/** @param {binaryen.Module} module */
function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
}

/**
 * A panic ends in a trap, and on this target its message goes nowhere. Trapping at once lets the
 * optimiser drop the code that writes messages. Every check stays.
 * @param {binaryen.Module} module
 */
function dropPanicMessages(module) {
  for (const { name, params, results } of functionsOf(module)) {
    if (!/panicking::panic_(fmt|handler)|handle_alloc_error$/.test(name)) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

/**
 * Each import's name ends in a hash, which gzip cannot shrink, and stands in the glue too.
 * @param {binaryen.Module} module
 * @param {string} glue
 * @returns {string} the glue with the same short names
 */
function shortenImports(module, glue) {
  const imports = functionsOf(module).filter(({ base }) => base);
  return imports.reduce((renamed, { name, module: source, base, params, results }, index) => {
    module.removeFunction(name);
    module.addFunctionImport(name, source ?? "", `i${index}`, params, results);
    return renamed.replaceAll(`${base}:`, `i${index}:`);
  }, glue);
}

/**
 * @param {{ wasm: Uint8Array, glue: string }} generated
 * @returns {{ wasm: Uint8Array, glue: string }}
 */
export function optimise(generated) {
  const module = binaryen.readBinary(generated.wasm);
  dropPanicMessages(module);
  const glue = shortenImports(module, generated.glue);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(2);
  // Keeps the sweep's per-block functions apart, for the reason given in src/sweep.rs.
  binaryen.setOneCallerInlineMaxSize(40);
  // The second round finds a little more.
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const wasm = module.emitBinary();
  module.dispose();
  return { wasm, glue };
}

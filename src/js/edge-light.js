// The compiled module as Vercel's edge runtime and Next.js supply it.
import wasm from "./engine.wasm?module";

// Next.js compiles it outside its sandbox, where it fails the glue's `instanceof` test.
export default Object.setPrototypeOf(wasm, WebAssembly.Module.prototype);

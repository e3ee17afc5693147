import { root } from "./shell.js";
import { TARGETS } from "./supported-browsers.js";

/**
 * How everything in www/ is bundled, for the site and for the elements.
 * @satisfies {import("esbuild").BuildOptions}
 */
export const BUNDLING = {
  absWorkingDir: root,
  tsconfig: "tsconfig.json",
  bundle: true,
  minify: true,
  format: "iife",
  target: TARGETS,
};

// www/elements/ → the `divisor-game/elements` entry in pkg/, and its form as one classic script.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLING } from "./bundling.js";
import { root, say } from "./shell.js";

const source = join(root, "www", "elements");
const pkg = join(root, "pkg");

/**
 * Shares the engine with whoever imports the package's main entry too.
 * @param {string} path
 * @returns {import("esbuild").Plugin}
 */
function engineFrom(path) {
  return {
    name: "engine",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^divisor-game$/ }, () => ({ path, external: true })),
  };
}

export async function buildElements() {
  say("Building the elements");
  const css = await build({
    ...BUNDLING,
    entryPoints: [join(source, "elements.css")],
    write: false,
  });
  const licence = readFileSync(join(root, "node_modules/preact/LICENSE"), "utf8");
  const common = {
    ...BUNDLING,
    entryPoints: [join(source, "index.ts")],
    define: { STYLES: JSON.stringify(css.outputFiles[0]?.text) },
    footer: { js: `/*! Includes Preact.\n${licence}*/` },
  };
  await build({
    ...common,
    outfile: join(pkg, "elements.js"),
    format: "esm",
    plugins: [engineFrom("./index.js")],
  });
  await build({
    ...common,
    outfile: join(pkg, "elements.cjs"),
    format: "cjs",
    plugins: [engineFrom("./index.cjs")],
  });
  await build({ ...common, outfile: join(pkg, "elements.global.js") });

  // Edge runtimes have no page, and would refuse to start the engine from its bytes.
  writeFileSync(join(pkg, "elements.edge.js"), "export {};\n");
  writeFileSync(join(pkg, "elements.d.ts"), 'export * from "./elements.cjs";\n');
  for (const file of ["elements.d.cts", "custom-elements.json"]) {
    copyFileSync(join(source, file), join(pkg, file));
  }
}

// www/elements/ → the `divisor-game/elements` entry in pkg/, and its form as one classic script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BUNDLING } from "./bundling.js";
import { manifest, reactTypes, types } from "./describe-elements.js";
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

/** elements.css, in which no custom property but the documented ones inherits the host's value. */
async function styles() {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: [join(source, "elements.css")],
    write: false,
  });
  const css = outputFiles[0]?.text ?? "";
  const ours = new Set(css.match(/(?<=var\(\s*)--(?!divisor-)[\w-]+/g));
  return `.themed{${[...ours].map((name) => `${name}:initial`).join(";")}}${css}`;
}

export async function buildElements() {
  say("Building the elements");
  const licence = readFileSync(join(root, "node_modules/preact/LICENSE"), "utf8");
  const common = {
    ...BUNDLING,
    entryPoints: [join(source, "index.ts")],
    define: { STYLES: JSON.stringify(await styles()) },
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
  writeFileSync(join(pkg, "elements.d.cts"), types());
  writeFileSync(join(pkg, "react.d.cts"), reactTypes());
  writeFileSync(join(pkg, "custom-elements.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
}

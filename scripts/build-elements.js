// www/elements/ → the `divisor-game/elements` entry in pkg/, and its form as one classic script.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The analyser declares types only for its plugins.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { build, transform } from "esbuild";
import { writeLanguageScript } from "./build-languages.js";
import { BUNDLING } from "./bundling.js";
import { ELEMENT_AREAS, listLanguages, packLanguage } from "./messages.js";
import { root, say } from "./shell.js";

const source = join(root, "www", "elements");
const pkg = join(root, "pkg");
const FLUENT = "@fluent/bundle by Mozilla, under https://www.apache.org/licenses/LICENSE-2.0";

/** elements.css, with a first rule that resets our private custom properties, so a host cannot set them. */
async function bundleStyles() {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: [join(source, "elements.css")],
    write: false,
  });
  const css = outputFiles[0]?.text ?? "";
  const ours = new Set(css.match(/(?<=var\(\s*)--(?!divisor-)[\w-]+/g));
  return `.themed{${[...ours].map((name) => `${name}:initial`).join(";")}}${css}`;
}

/** custom-elements.json, from which editors complete the tags and their attributes. */
function createManifest() {
  const types = readFileSync(join(source, "types.d.ts"), "utf8");
  const file = ts.createSourceFile(
    "pkg/elements.js",
    types,
    ts.ScriptTarget.Latest,
    true,
    ts.ScriptKind.TS,
  );
  const manifest = create({ modules: [file] });
  // The classes are exported only as types. What the entry gives a program is their tags.
  for (const module of manifest.modules) {
    module.exports = module.declarations.map(
      (/** @type {{ name: string, tagName: string }} */ { name, tagName }) => ({
        kind: "custom-element-definition",
        name: tagName,
        declaration: { name },
      }),
    );
  }
  return JSON.stringify(manifest, null, 2);
}

/**
 * A script that adds a language. It imports and exports nothing, so it also works as a module.
 * @param {string} tag
 */
async function buildLanguage(tag) {
  const announce = 'globalThis.document?.dispatchEvent(new Event("divisorgamelanguage"));';
  const script = writeLanguageScript(packLanguage(tag, ELEMENT_AREAS)) + announce;
  // esbuild escapes what is not ASCII, so the host's character set does not matter.
  const { code } = await transform(script, { minify: true, target: BUNDLING.target });
  for (const ending of ["global.js", "cjs"])
    writeFileSync(join(pkg, `elements.${tag}.${ending}`), code);
}

export async function buildElements() {
  say("Building the elements");
  const licence = readFileSync(join(root, "node_modules/preact/LICENSE"), "utf8");
  const common = {
    ...BUNDLING,
    entryPoints: [join(source, "index.ts")],
    define: {
      STYLES: JSON.stringify(await bundleStyles()),
      ENGLISH: JSON.stringify(packLanguage("en", ELEMENT_AREAS)),
    },
    footer: { js: `/*! Includes ${FLUENT}, and Preact.\n${licence}*/` },
  };
  for (const format of /** @type {const} */ (["esm", "cjs"])) {
    const extension = format === "esm" ? "js" : "cjs";
    // The engine is imported and not bundled, so an app that uses both entries gets one copy.
    const engine = `./index.${extension}`;
    const imports = { alias: { "divisor-game": engine }, external: [engine] };
    await build({ ...common, ...imports, format, outfile: join(pkg, `elements.${extension}`) });
  }
  await build({ ...common, outfile: join(pkg, "elements.global.js") });
  for (const tag of listLanguages().slice(1)) await buildLanguage(tag);

  // Edge runtimes have no page, and would refuse to start the engine from its bytes.
  writeFileSync(join(pkg, "elements.edge.js"), "export {};\n");
  writeFileSync(join(pkg, "elements.d.ts"), 'export * from "./elements.cjs";\n');
  copyFileSync(join(source, "types.d.ts"), join(pkg, "elements.d.cts"));
  copyFileSync(join(source, "react.d.cts"), join(pkg, "react.d.cts"));
  writeFileSync(join(pkg, "custom-elements.json"), createManifest());
}

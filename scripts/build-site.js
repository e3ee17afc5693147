// www/ → www/dist/, with relative addresses and one classic script, which `file://` allows.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
// @ts-expect-error The package has no types, and those published for it lack our options.
import subsetFont from "subset-font";
import { buildSiteLanguages, listGuides } from "./build-languages.js";
import { buildWorker } from "./build-worker.js";
import { BUNDLING } from "./bundling.js";
import { completeEmbedPage } from "./embed-page.js";
import { root, say } from "./shell.js";

const COPIED = ["icon.svg", "icon-192.png", "icon-512.png", "manifest.json"];

/** Hinting is two fifths of the typeface's size, and phones and Macs ignore it. Ligatures go too. */
const LEAN_FONT = { keepFeatures: ["kern"], noHinting: true };
/** The page's own signs, and the letters of a translation or a name. Others come from another font. */
const CHALK_CHARACTERS = `${listCharacters(" ", "~")}${listCharacters("À", "ÿ")}Œœ\u00a0¡¿«»‹›¹²³‘’“”„…·–—−`;

/** @type {(first: string, last: string) => string} */
function listCharacters(first, last) {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
}

/** @type {import("esbuild").Plugin} */
const leanFonts = {
  name: "lean-fonts",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      loader: "file",
      contents: await subsetFont(readFileSync(path), CHALK_CHARACTERS, LEAN_FONT),
    })),
};

/**
 * Writes the pages and what they load. Those files are named by their content, so that no cache can
 * pair the page with the script or styles of another release.
 * @param {string} www
 * @param {string} dist
 * @returns {Promise<string[]>} the source files that were bundled
 */
async function buildPage(www, dist) {
  const languages = buildSiteLanguages(dist);
  const { metafile } = await build({
    ...BUNDLING,
    entryPoints: {
      main: join(www, "main.tsx"),
      keep: join(www, "store-site.ts"),
      style: join(www, "main.css"),
    },
    define: { SITE_LANGUAGES: JSON.stringify(languages) },
    outdir: dist,
    plugins: [leanFonts],
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    metafile: true,
  });
  const entries = Object.keys(metafile.outputs)
    .map((path) => basename(path))
    .filter((file) => /\.(js|css)$/.test(file));
  const read = (/** @type {string} */ path) => readFileSync(join(www, path), "utf8");
  const pages = [
    ["index.html", read("index.html")],
    ["embed.html", completeEmbedPage(read("elements/embed.html"))],
    ...listGuides(languages),
  ];
  for (const [page = "", html = ""] of pages) {
    const linked = entries.reduce(
      (text, file) => text.replace(`"${file.replace(/-\w+\./, ".")}"`, `"${file}"`),
      html,
    );
    writeFileSync(join(dist, page), linked);
  }
  return Object.keys(metafile.inputs);
}

/**
 * The project's own licence, and that of each package with a file in the bundle.
 * @param {string} dist
 * @param {string[]} sources
 */
function writeLicences(dist, sources) {
  const packages = sources.flatMap((path) => path.match(/.*node_modules\/(?:@.+?\/)?[^/]+/) ?? []);
  const licences = [...new Set([".", ...packages])].map((folder) => {
    /** @param {string} file */
    const read = (file) => readFileSync(join(root, folder, file), "utf8");
    const { name, author, license } = JSON.parse(read("package.json"));
    if (existsSync(join(root, folder, "LICENSE"))) return `# ${name}\n\n${read("LICENSE")}`;
    // Fluent names its licence, but does not ship the text.
    return `# ${name}\n\nBy ${author}.\n${readFileSync(join(root, "scripts", `${license}.txt`), "utf8")}`;
  });
  writeFileSync(join(dist, "licences.txt"), licences.join("\n\n"));
}

/**
 * A byte order mark outranks whatever character set the host declares.
 * @param {string} dist
 */
function markAsUtf8(dist) {
  for (const file of readdirSync(dist).filter((name) => /\.(html|js|css|txt)$/.test(name))) {
    writeFileSync(join(dist, file), `\uFEFF${readFileSync(join(dist, file), "utf8")}`);
  }
}

/** @param {string} www the page's source, which gets a `dist` folder */
export async function buildSite(www = join(root, "www")) {
  say("Building the site");
  const dist = join(www, "dist");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const sources = await buildPage(www, dist);
  for (const file of COPIED) copyFileSync(join(www, file), join(dist, file));
  for (const file of readdirSync(join(root, "pkg")).filter((name) => name.endsWith(".global.js"))) {
    copyFileSync(join(root, "pkg", file), join(dist, file));
  }
  writeLicences(dist, sources);
  markAsUtf8(dist);
  await buildWorker(www, dist);
}

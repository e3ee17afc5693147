// www/ → www/dist/, with relative addresses and one classic script, which `file://` allows.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, say } from "./shell.js";

const www = join(root, "www");
const dist = join(www, "dist");

/** What the site carries, and the folder that has each one's licence. */
const LICENSED = {
  "Divisor Game": ".",
  Preact: "node_modules/preact",
  "Patrick Hand (typeface)": "node_modules/@fontsource/patrick-hand",
};

export async function buildSite() {
  say("Building the site");
  rmSync(dist, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: { main: "www/main.tsx", style: "www/app.css" },
    outdir: dist,
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome115", "firefox115", "safari16"],
    loader: { ".woff2": "file" },
    assetNames: "[name]",
  });
  for (const file of ["index.html", "icon.svg"]) copyFileSync(join(www, file), join(dist, file));
  const licences = Object.entries(LICENSED).map(
    ([name, folder]) => `# ${name}\n\n${readFileSync(join(root, folder, "LICENSE"), "utf8")}`,
  );
  writeFileSync(join(dist, "licences.txt"), licences.join("\n\n"));
}

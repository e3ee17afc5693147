// Puts the built site as a zip, and the packed package, in target/release-files/.
// A tag such as v1.2.3 may be given, and must then match the version.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { pack } from "./pack.js";
import { main, root, Stop } from "./shell.js";

await main(async () => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const tag = process.argv[2];
  if (tag && tag !== `v${version}`)
    throw new Stop(`The tag is ${tag}, but the version is ${version}.`);
  const [site, folder] = [join(root, "www", "dist"), join(root, "target", "release-files")];
  pack(folder);
  const files = readdirSync(site).map((file) => [file, readFileSync(join(site, file))]);
  writeFileSync(
    join(folder, `divisor-game-site-${version}.zip`),
    zipSync(Object.fromEntries(files)),
  );
});

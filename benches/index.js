// npm run bench -- [part…] [--against <folder of another release's built site>] [--loads <count>]
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { main, root, Stop } from "../scripts/shell.js";
import { benchCost } from "./cost.js";
import { benchFirstScreen } from "./first-screen.js";
import { benchPage } from "./page.js";
import { benchSize } from "./size.js";
import { benchSpeed } from "./speed.js";

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { against: { type: "string" }, loads: { type: "string", default: "7" } },
  });
  const loads = Number(values.loads);
  if (!Number.isInteger(loads) || loads < 1) throw new Stop("--loads takes a count, such as 7.");
  const site = join(root, "www", "dist");
  // npm runs scripts from the root, and INIT_CWD is where the command was typed.
  const other = values.against && resolve(process.env.INIT_CWD ?? "", values.against);
  if (other && !existsSync(join(other, "offline-worker.js"))) {
    throw new Stop(`${other} is not the www/dist of a built release.`);
  }

  /** @type {Record<string, () => unknown>} */
  const parts = {
    speed: benchSpeed,
    cost: benchCost,
    size: benchSize,
    "first-screen": () => benchFirstScreen(other ? [site, other] : [site], loads),
    page: () => benchPage(site),
  };
  const names = Object.keys(parts);
  if (positionals.some((name) => !names.includes(name))) {
    throw new Stop(`The benchmark's parts are ${names.join(", ")}.`);
  }
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of positionals.length > 0 ? positionals : names) await parts[name]();
});

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/shell.js";
import { figure, median, printTable } from "./measure.js";

/** @param {string[]} files */
function gzipped(files) {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
  return `${bytes.toLocaleString("en")} bytes`;
}

function startUpMs() {
  const script = `const start = performance.now();
    require("./pkg/index.cjs").divisorGame(2);
    process.stdout.write(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ["-e", script], { cwd: root, encoding: "utf8" }));
}

export function benchSize() {
  const site = join(root, "www", "dist");
  printTable(
    ["size and start-up", "measured"],
    [
      ["the entry with its WebAssembly, gzipped", gzipped([join(root, "pkg", "index.js")])],
      [
        "every file of the site, gzipped",
        gzipped(readdirSync(site).map((file) => join(site, file))),
      ],
      [
        "`require` and a first answer, in a new process",
        `${figure(median(Array.from({ length: 15 }, startUpMs)))} ms`,
      ],
    ],
  );
}

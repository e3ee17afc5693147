import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listLanguages } from "../scripts/messages.js";
import { root } from "../scripts/shell.js";
import { formatFigure, median, printTable } from "./measure.js";

/** @param {string[]} files */
function measureGzipped(files) {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length,
    0,
  );
  return `${bytes.toLocaleString("en")} bytes`;
}

/**
 * The median time of `work` in a new process, with nothing compiled yet.
 * @param {string} before
 * @param {string} work
 */
function timeColdStart(before, work) {
  const script = `${before}; const start = performance.now(); ${work};
    const ms = performance.now() - start; process.stdout.write(String(ms));`;
  const once = () =>
    Number(execFileSync(process.execPath, ["-e", script], { cwd: root, encoding: "utf8" }));
  return `${formatFigure(median(Array.from({ length: 15 }, once)))} ms`;
}

/** What a first visit loads before it can play, besides its language. */
export const FIRST_VISIT = /^(index\.html|icon\.svg|main-|style-)|\.woff2$/;
const LOAD = 'const game = require("./pkg/index.cjs")';

export function benchSize() {
  const site = join(root, "www", "dist");
  const files = readdirSync(site);
  const shared = files.filter((file) => FIRST_VISIT.test(file));
  const measureSite = (/** @type {string[]} */ names) =>
    measureGzipped(names.map((file) => join(site, file)));
  printTable(
    ["size and start-up", "measured"],
    [
      ["the entry with its WebAssembly, gzipped", measureGzipped([join(root, "pkg", "index.js")])],
      ["the elements' script, engine included, gzipped", measureSite(["elements.global.js"])],
      ...listLanguages().map((tag) => [
        `a first visit in ${tag} until it can play, gzipped`,
        measureSite([...shared, ...files.filter((file) => file.startsWith(`language-${tag}-`))]),
      ]),
      ["the whole site, which is stored for offline use, gzipped", measureSite(files)],
      [
        "`require` and a first answer, in a new process",
        timeColdStart("", `${LOAD}; game.divisorGame(2)`),
      ],
      [
        "the first `winTable(1e5)` of a new process, compiling included",
        timeColdStart(LOAD, "game.winTable(1e5)"),
      ],
    ],
  );
}

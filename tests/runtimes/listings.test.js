// The lesson's listings, run by each compiler that is installed.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { winTable } from "../../pkg/index.js";
import { outputOf } from "../../scripts/shell.js";
import { LANGUAGES, listingOf } from "../../www/lesson/listings.ts";
import { temporaryProject } from "../support/tarball.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** 1000, the most that LeetCode asks, comes first, so that an empty memo goes its full depth. */
const MANY = [1000, ...upTo(200)];
const POSITIONS = { recursion: upTo(50), memo: MANY, table: MANY, formula: MANY };

/** For each language: its compiler, and how to run a whole program. */
const RUNNERS = {
  JavaScript: [
    process.execPath,
    (project, code) => {
      project.write({ "main.js": code });
      return project.run(process.execPath, ["main.js"], {
        env: { ...process.env, FORCE_COLOR: "0" },
      });
    },
  ],
  Python: [
    "python3",
    (project, code) => {
      project.write({ "main.py": code });
      return project.run("python3", ["main.py"]);
    },
  ],
  Java: [
    "javac",
    (project, code) => {
      const [file] = code.match(/\w+\.java/);
      project.write({ [file]: code });
      project.run("javac", [file]);
      return project.run("java", ["Main"]);
    },
  ],
  "C++": [
    "g++",
    (project, code) => {
      project.write({ "main.cpp": code });
      project.run("g++", ["main.cpp", "-o", "main"]);
      return project.run(join(project.folder, "main"), []);
    },
  ],
};

for (const language of LANGUAGES) {
  const [compiler, run] = RUNNERS[language];
  const skip = outputOf(compiler, ["--version"]) === null && `${compiler} is not installed`;
  const project = temporaryProject();

  for (const [method, positions] of Object.entries(POSITIONS)) {
    test(`the ${language} listing of the ${method} agrees with winTable`, { skip }, () => {
      // The program as it is copied, with its one printing line repeated for each position.
      const program = listingOf(method, language).replace(/^.*\(10\).*$/m, (line) =>
        positions.map((n) => line.replace("10", n)).join("\n"),
      );
      const wins = winTable(Math.max(...positions));
      assert.deepEqual(
        run(project, program).toLowerCase().trim().split(/\s+/),
        positions.map((n) => String(wins[n] === 1)),
      );
    });
  }
}

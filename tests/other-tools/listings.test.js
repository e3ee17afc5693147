// The lesson's listings, run by each compiler that is installed.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { winTable } from "../../pkg/index.js";
import { readOutput } from "../../scripts/shell.js";
import { CODE_LANGUAGES, writeListing } from "../../www/lesson/listings.ts";
import { temporaryProject } from "../support/tarball.js";

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** 1000, the most that LeetCode asks, comes first, so that an empty memo goes its full depth. */
const MANY = [1000, ...upTo(200)];
const POSITIONS = { recursion: upTo(50), memo: MANY, table: MANY, formula: MANY };

/** For each language: its compiler, and how to call a listing from outside, as LeetCode does. */
const JUDGES = {
  JavaScript: [
    process.execPath,
    (project, code, positions) => {
      const judge = `for (const n of [${positions}]) console.log(String(divisorGame(n)));`;
      project.write({ "main.js": `${code}\n${judge}` });
      return project.run(process.execPath, ["main.js"]);
    },
  ],
  Python: [
    "python3",
    (project, code, positions) => {
      const judge = `for n in [${positions}]: print(Solution().divisorGame(n))`;
      project.write({ "main.py": `${code}\n${judge}` });
      return project.run("python3", ["main.py"]);
    },
  ],
  Java: [
    "javac",
    (project, code, positions) => {
      const judge = `class Judge { public static void main(String[] args) {
        for (int n : new int[] {${positions}}) System.out.println(new Solution().divisorGame(n));
      } }`;
      project.write({ "Solution.java": code, "Judge.java": judge });
      project.run("javac", ["Solution.java", "Judge.java"]);
      return project.run("java", ["Judge"]);
    },
  ],
  "C++": [
    "g++",
    (project, code, positions) => {
      const judge = `#include <iostream>
        int main() { for (int n : {${positions}}) std::cout << std::boolalpha << Solution().divisorGame(n) << " "; }`;
      project.write({ "main.cpp": `${code}\n${judge}` });
      project.run("g++", ["main.cpp", "-o", "main"]);
      return project.run(join(project.folder, "main"), []);
    },
  ],
};

for (const language of CODE_LANGUAGES) {
  const [compiler, run] = JUDGES[language];
  const skip = readOutput(compiler, ["--version"]) === null && `${compiler} is not installed`;
  const project = temporaryProject();

  for (const [method, positions] of Object.entries(POSITIONS)) {
    test(`the ${language} listing of the ${method} agrees with winTable`, { skip }, () => {
      const wins = winTable(Math.max(...positions));
      assert.deepEqual(
        run(project, writeListing(method, language), positions).toLowerCase().trim().split(/\s+/),
        positions.map((n) => String(wins[n] === 1)),
      );
    });
  }
}

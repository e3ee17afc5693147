import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { winTable } from "divisor-game";
import { outputOf } from "../../scripts/shell.js";
import { LINE_PATTERNS, LISTINGS } from "../../www/lesson/listings.ts";
import { trace } from "../../www/lesson/trace.ts";
import { temporaryProject } from "../support/tarball.js";

const LAST = 200;

/** For each language: its compiler, and how to print a listing's answers from 1 to LAST. */
const RUNNERS = {
  JavaScript: [
    process.execPath,
    (project, code) => {
      project.write({
        "main.js": `${code}\nfor (let n = 1; n <= ${LAST}; n++) console.log(+divisorGame(n));`,
      });
      return project.node("main.js");
    },
  ],
  Python: [
    "python3",
    (project, code) => {
      project.write({
        "main.py": `${code}\nfor n in range(1, ${LAST + 1}): print(int(divisor_game(n)))`,
      });
      return project.run("python3", ["main.py"]);
    },
  ],
  Java: [
    "javac",
    (project, code) => {
      const main = `public static void main(String[] args) { for (int n = 1; n <= ${LAST}; n++) System.out.println(divisorGame(n) ? 1 : 0); }`;
      project.write({ "Main.java": `class Main { ${code} ${main} }` });
      project.run("javac", ["Main.java"]);
      return project.run("java", ["Main"]);
    },
  ],
  "C++": [
    "g++",
    (project, code) => {
      project.write({
        "main.cpp": `${code}\n#include <iostream>\nint main() { for (int n = 1; n <= ${LAST}; n++) std::cout << divisorGame(n) << "\\n"; }`,
      });
      project.run("g++", ["main.cpp", "-o", "main"]);
      return project.run(join(project.folder, "main"), []);
    },
  ],
};

for (const [language, code] of Object.entries(LISTINGS)) {
  const [compiler, run] = RUNNERS[language];
  const skip = outputOf(compiler, ["--version"]) === null && `${compiler} is not installed`;
  test(`the ${language} listing agrees with winTable`, { skip }, () => {
    assert.deepEqual(run(temporaryProject(), code).trim().split(/\s+/).map(Number), [
      ...winTable(LAST).slice(1),
    ]);
  });

  test(`each kind of step marks a line of its own in the ${language} listing`, () => {
    const lines = code.split("\n");
    const marked = Object.values(LINE_PATTERNS).map((pattern) =>
      lines.filter((line) => pattern.test(line)),
    );
    assert.ok(marked.every((matches) => matches.length === 1));
    assert.equal(new Set(marked.flat()).size, marked.length);
  });
}

test("the trace tries exactly the x that the listing tries", () => {
  const tried = [];
  const watched = LISTINGS.JavaScript.replace("if (", "tried.push([n, x]); if (");
  new Function("tried", `${watched}; divisorGame(20)`)(tried);
  const steps = trace(20);
  assert.deepEqual(
    steps.filter(({ line }) => line === "look").map(({ n, x }) => [n, x]),
    tried,
  );
  assert.equal(steps.at(-1).tries, tried.length);
  assert.ok(steps.every(({ looksAt = 1, settled }) => looksAt <= settled));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { examplesIn } from "../support/examples.js";
import { temporaryProject } from "../support/tarball.js";

// npm clones the last commit, so changes that are not committed play no part.
test("an install from a git URL builds the module, and runs the README's example", () => {
  const project = temporaryProject();
  project.npm("install", "--allow-git=root", `git+${pathToFileURL(root)}`);
  const [{ program }] = examplesIn("README.md");
  project.write({ "example.mjs": `${program}\nconsole.log("ran");` });
  assert.equal(project.node("example.mjs"), "ran\n");
});

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FIRST_VISIT } from "../../benches/size.js";
import { listLanguages } from "../../scripts/messages.js";
import { root } from "../../scripts/shell.js";

const dist = join(root, "www", "dist");

const gzipped = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file))).length, 0);

test("in each language, what a first visit loads before it can play is within 150 KB gzipped", () => {
  const files = readdirSync(dist);
  const shared = files.filter((file) => FIRST_VISIT.test(file));
  const languages = files.filter((file) => file.startsWith("language-"));
  assert.deepEqual([shared.length, languages.length], [5, listLanguages().length]);
  for (const language of languages) {
    const size = gzipped([...shared, language]);
    assert.ok(size <= 150_000, `${language}: ${size} bytes`);
  }
});

test("the icons are under 5 KB together", () => {
  const { icons } = JSON.parse(readFileSync(join(dist, "manifest.json"), "utf8"));
  const size = icons.reduce((sum, { src }) => sum + readFileSync(join(dist, src)).length, 0);
  assert.ok(size < 5000, `${size} bytes`);
});

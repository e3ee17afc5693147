import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { DEFAULT_SETUP, OPPONENTS, STARTERS } from "../../www/game/setup.ts";
import { installTarball } from "../support/tarball.js";

const project = installTarball();
const read = (file) =>
  readFileSync(join(project.folder, "node_modules/divisor-game", file), "utf8");
const script = read("pkg/elements.global.js");

test("the script is within 72 KB gzipped, and means the same in any character set", () => {
  assert.ok(gzipSync(script).length <= 72_000, `${gzipSync(script).length} bytes`);
  assert.deepEqual(script.match(/\P{ASCII}.{0,40}/gu), null);
});

test("the script can be resolved through exports", () => {
  const path = project.node("-p", 'require.resolve("divisor-game/pkg/elements.global.js")');
  assert.equal(readFileSync(path.trim(), "utf8"), script);
});

test("importing the elements on a server does no harm", () => {
  const report = "console.log(typeof customElements, typeof HTMLElement)";
  project.write({
    "server.mjs": `import "divisor-game/elements"; import "divisor-game/elements/es"; ${report}`,
    "server.cjs": `require("divisor-game/elements"); require("divisor-game/elements/pt-BR"); ${report}`,
  });
  for (const args of [["server.mjs"], ["server.cjs"], ["--conditions=workerd", "server.mjs"]]) {
    assert.equal(project.node(...args), "undefined undefined\n");
  }
});

test("the manifest and the manual name all that the script has, and no more", () => {
  const defined = new Map();
  const customElements = { get() {}, define: (tag, element) => defined.set(tag, element) };
  runInNewContext(script, { customElements, HTMLElement: class {} });
  const { modules } = JSON.parse(read(JSON.parse(read("package.json")).customElements));
  const { declarations } = modules[0];
  const namesOf = (list = []) => list.map(({ name }) => name);
  const manual = read("docs/embedding.md");

  assert.deepEqual(namesOf(modules[0].exports), [...defined.keys()]);
  for (const { tagName, attributes, members, events, cssParts } of declarations) {
    const observed = [...defined.get(tagName).observedAttributes].filter((name) => name !== "id");
    assert.deepEqual(namesOf(attributes).sort(), observed.sort());
    const { prototype } = defined.get(tagName);
    const hasSetter = (name) => Object.getOwnPropertyDescriptor(prototype, name).set;
    assert.deepEqual(
      namesOf(members.filter(({ kind, readonly }) => kind === "field" && !readonly)).sort(),
      Object.getOwnPropertyNames(prototype).filter(hasSetter).sort(),
    );
    for (const name of namesOf(members)) assert.ok(name in prototype, name);
    for (const name of [members, events, cssParts].flatMap((list) => namesOf(list)))
      assert.ok(manual.includes(`\`${name}`), name);
  }
  assert.deepEqual(
    new Set(declarations.flatMap(({ tagName, events }) => [tagName, ...namesOf(events)])),
    new Set(script.match(/(?<=")divisor-[a-z]+(?=")/g)),
  );
  const declared = (name) => declarations[0].attributes.find((each) => each.name === name);
  assert.equal(declared("n").default, DEFAULT_SETUP.piles.join());
  for (const [name, words] of Object.entries({ opponent: OPPONENTS, first: STARTERS })) {
    assert.equal(declared(name).default, DEFAULT_SETUP[name]);
    assert.deepEqual(declared(name).type.text.match(/(?<=")\w+/g), words);
  }
  const propertiesIn = (text) => new Set(text.match(/--divisor-[a-z-]+/g));
  assert.deepEqual(propertiesIn(JSON.stringify(declarations)), propertiesIn(script));
  assert.deepEqual(propertiesIn(manual), propertiesIn(script));
});

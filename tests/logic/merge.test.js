import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { merged } from "../../www/browser/merge.ts";

test("two tabs' changes to different keys all survive, removals too", () => {
  const cells = fc.dictionary(fc.constantFrom(..."123456"), fc.constantFrom("W", "L"));
  const half = (marks, parity) => Object.entries(marks).filter(([n]) => n % 2 === parity);
  const sheet = (odd, even) => ({ sheet: Object.fromEntries([...half(odd, 1), ...half(even, 0)]) });
  const property = fc.property(cells, cells, cells, (base, mine, theirs) => {
    const joined = merged(sheet(base, base), sheet(mine, base), sheet(base, theirs));
    assert.deepEqual(joined, sheet(mine, theirs));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("clearing in one tab keeps what another has just added, and the later change wins", () => {
  assert.deepEqual(merged({ a: { 1: "W" } }, {}, { a: { 1: "W", 2: "L" } }), { a: { 2: "L" } });
  assert.deepEqual(merged({}, { a: "mine" }, { a: "theirs" }), { a: "mine" });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { factorise } from "../../www/game/factors.ts";
import { parseWhole } from "../../www/game/numbers.ts";
import { divisorsOf } from "../support/search.js";

const MAX = 2 ** 53 - 1;
const parse = (typed) => parseWhole(typed, "start", MAX);

test("every way of typing a thousand", () => {
  const ways = [
    " 1000 ",
    "1,000",
    "1.000",
    "1 000",
    "1\u00a0000",
    "1\u2009000",
    "1\u202f000",
    "1_000",
    "1'000",
    "1’000",
    "+1000",
    "1e3",
    "1E+3",
    "0.1e4",
    "10000e-1",
    "10^3",
    "10 ** 3",
    "10³",
    "１０００",
    "١٠٠٠",
    "۱٬۰۰۰",
    "१०००",
    "\u200f1000\u200b",
    "01000",
    "1000.0",
    "1,000.00",
    "1.000,00",
  ];
  for (const typed of ways) assert.deepEqual(parse(typed), { value: 1000 }, typed);
  assert.equal(parse("2^53 − 1").value, MAX);
  assert.equal(parse("(2^53)-1").value, MAX);
  assert.equal(parse("12,34,567").value, 1234567);
});

test("each refusal names its cause", () => {
  const causes = {
    "whole number, and": [
      "2.5",
      "1,5",
      "0.500",
      ".5",
      "1e-1",
      "1.2345e3",
      "1,000.5",
      "½",
      "1e-999999",
    ],
    "at least 1": ["0", "-4", "−4", "0e5", "2^2-9"],
    "must be a number": ["12abc", "0x10", "Infinity", "<b>", "1e", "--4", "2^2^2", "10₂", "1②"],
    "is empty": ["", " \u00a0"],
    "in threes": ["1,00", "10,0000", "1 2", "1,000,00", "1000.000", "1,500e3"],
    "at most 9,007,199,254,740,991": [
      "9007199254740992",
      "9007199254740993",
      "1e16",
      "9^99999999999",
      "1e999999999",
      "9".repeat(5000),
    ],
  };
  for (const [cause, inputs] of Object.entries(causes)) {
    for (const typed of inputs)
      assert.ok(parse(typed).problem?.includes(cause), `${typed}: ${JSON.stringify(parse(typed))}`);
  }
});

test("a number comes back exactly from the way any of these locales writes it", () => {
  const locale = fc.constantFrom(
    "en-US",
    "de-DE",
    "de-CH",
    "fr-FR",
    "en-IN",
    "ar-EG",
    "fa-IR",
    "bn-BD",
    "sv-SE",
  );
  const property = fc.property(
    fc.integer({ min: 1, max: MAX }),
    fc.nat(15),
    locale,
    (large, cut, name) => {
      const n = Math.ceil(large / 10 ** cut);
      assert.deepEqual(parse(n.toLocaleString(name)), { value: n });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("prime factors are prime, and multiply to the number", () => {
  for (let n = 1; n <= 500; n++) {
    const factors = factorise(n);
    assert.equal(
      factors.reduce((a, b) => a * b, 1),
      n,
    );
    assert.ok(
      factors.every((factor) => divisorsOf(factor).length === 1),
      `${n}`,
    );
  }
});

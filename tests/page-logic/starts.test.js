import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { DEFAULT_SETUP, findStartProblem } from "../../www/game/setup.ts";
import { drawRandomSetup, parseSetup, splitPiles, writePiles } from "../../www/play/starts.ts";
import { getLanguage, setLanguage } from "../../www/words/language.ts";
import { seededRandom } from "../support/random.js";
import { search } from "../support/search.js";

test("a random start is one that the visitor can win, whoever moves first", () => {
  const random = seededRandom(1);
  for (const minDivisor of [1, 2, 3, 7]) {
    for (const misere of [false, true]) {
      for (const first of ["you", "computer"]) {
        for (const piles of [[20], [20], [20], [6, 6]]) {
          const rules = { minDivisor, misere };
          const { value } = drawRandomSetup({ ...DEFAULT_SETUP, piles, rules, first }, { random });
          assert.equal(findStartProblem(value.piles, rules), null);
          assert.equal(value.piles.length, piles.length);
          assert.equal(search(value.piles, rules).wins, first === "you", JSON.stringify(value));
        }
      }
    }
  }
});

test("with who wins hidden, Random draws losers too", () => {
  const random = seededRandom(3);
  const draws = Array.from({ length: 20 }, () =>
    drawRandomSetup(DEFAULT_SETUP, { mayLose: true, random }),
  );
  assert.equal(new Set(draws.map(({ value }) => search(value.piles).wins)).size, 2);
});

test("Random copes with a large smallest divisor, or says that it cannot", () => {
  const draw = (minDivisor) =>
    drawRandomSetup(
      { ...DEFAULT_SETUP, rules: { minDivisor, misere: false } },
      { random: seededRandom(2) },
    );
  assert.equal(findStartProblem(draw(1000).value.piles, { minDivisor: 1000, misere: false }), null);
  assert.match(draw(1e6).problem, /found no start/);
});

const readTyped = (typed) => parseSetup(splitPiles(typed), DEFAULT_SETUP);
const WORDS_FOR_AND = {
  en: " and ",
  es: " y ",
  "pt-BR": " e ",
  fr: " et ",
  de: " und ",
  "zh-Hans": "和",
};

function checkInEachLanguage(check) {
  const english = getLanguage();
  try {
    for (const [tag, and] of Object.entries(WORDS_FOR_AND)) {
      setLanguage({ ...english, tag });
      check(tag, and);
    }
  } finally {
    setLanguage(english);
  }
}

test("a list of piles is read as people type it, and a grouped number stays one", () => {
  checkInEachLanguage((tag, and) => {
    const lists = [
      "12,18,7",
      "12 18 7",
      "12，18，7",
      "12、18、7",
      "１２，１８，７",
      " 12\u300018  7 ",
    ];
    lists.push("12, 18, 7,", "12; 18; 7;", "12 , 18 , 7", "12, 18, and 7", "12 & 18 AND 7");
    const meant = [
      [
        [12, 18, 7],
        [...lists, `12, 18${and}7`, `12、18${and.toUpperCase()}7`],
      ],
      [
        [12, 18],
        ["12 18", "12，18", `12${and}18`],
      ],
      [[12_000], ["12,000", "12.000", "12 000", "12\u202f000", "12e3"]],
      [
        [12_000, 1000],
        ["12,000 1,000", "12 000, 1 000", `12.000${and}1e3`, `12 000${and}10 ^ 3`],
      ],
    ];
    for (const [piles, ways] of meant) {
      for (const typed of ways)
        assert.deepEqual(readTyped(typed).value?.piles, piles, `${tag} ${typed}`);
    }
  });
});

test("what may be a decimal or a mistyped number is not taken for a list", () => {
  checkInEachLanguage((tag) => {
    for (const typed of ["12, ".repeat(200), "1, 000", "1,00", "1 00", "10 - 3", "2.5", "12, "]) {
      assert.deepEqual(splitPiles(typed), [typed]);
    }
    if (tag === "de") assert.match(readTyped("1.000,5").problem ?? "", /whole number/);
    const { value, problem } = readTyped("12,18");
    if (["en", "zh-Hans"].includes(tag)) assert.deepEqual(value.piles, [12, 18]);
    else assert.match(problem, /whole number.* For several piles, write 12, 18, 7/);
  });
  assert.match(readTyped("2 4 6 8 10").problem, /at most 4 piles/);
  assert.match(readTyped("12, x").problem, /^Pile 2 must be a number/);
});

test("the piles that the page writes into the field read back the same in every language", () => {
  const pile = fc.oneof(
    fc.integer({ min: 2, max: 1200 }),
    fc.integer({ min: 2, max: 2 ** 53 - 1 }),
  );
  const property = fc.property(fc.array(pile, { minLength: 1, maxLength: 4 }), (piles) => {
    assert.deepEqual(readTyped(writePiles(piles)).value.piles, piles);
  });
  checkInEachLanguage(() => fc.assert(property, { seed: 1 }));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { packLanguage } from "../../scripts/messages.js";
import { findOutcomeReason, findWorthReason } from "../../www/explainer/cells.ts";
import { CLASSIC, hasGrundyValues, MISERE, VARIANTS } from "../../www/game/rules.ts";
import { makeCsvFile } from "../../www/table/csv.ts";
import { describeCell, explainOutcome } from "../../www/table/sentences.ts";
import { solveCells } from "../../www/table/values.ts";
import { getLanguage, setLanguage } from "../../www/words/language.ts";
import { divisorsOf, search } from "../support/search.js";

const LAST = 300;
const POSITIONS = Array.from({ length: LAST }, (_, index) => index + 1);
const RULES = [...VARIANTS, { minDivisor: 3, misere: false }, { minDivisor: 5, misere: true }];

const listLeaves = (n, rules) => divisorsOf(n, rules.minDivisor).map((x) => n - x);

test("the reason why a cell wins or loses agrees with a search of the game", () => {
  for (const rules of RULES) {
    for (const n of POSITIONS) {
      const { wins, remoteness } = search([n], rules);
      const cells = listLeaves(n, rules);
      const reason = findOutcomeReason(n, rules);
      if (cells.length === 0) {
        assert.deepEqual(reason, { kind: "no-move", n, cells, wins });
      } else if (wins) {
        const { subtract } = reason;
        const left = n - subtract;
        assert.deepEqual(reason, { kind: "winning-move", n, cells: [left], subtract, remoteness });
        assert.ok(cells.includes(left), `${subtract} is a move from ${n}`);
        const after = search([left], rules);
        assert.deepEqual([after.wins, after.remoteness], [false, remoteness - 1]);
      } else {
        assert.deepEqual(reason, { kind: "every-move-loses", n, cells, remoteness });
      }
    }
  }
});

test("the reason for a cell's worth agrees with a search of the game", () => {
  for (const rules of RULES.filter(hasGrundyValues)) {
    const getContent = solveCells("grundy", LAST, rules);
    for (const n of POSITIONS) {
      const cells = listLeaves(n, rules);
      const worthsAfter = [...new Set(cells.map((left) => search([left], rules).grundy))];
      assert.deepEqual(
        findWorthReason(n, rules, (cell) => getContent(cell).grundy),
        { kind: "worth", n, cells, worth: search([n], rules).grundy, worthsAfter },
      );
    }
  }
});

test("each kind of reason has its sentence", () => {
  const findWorth = (n) => findWorthReason(n, CLASSIC, (cell) => search([cell]).grundy);
  for (const [n, view, sentence] of [
    [6, "wins", "6 wins: subtract 3 and leave 3, which loses. 6\u00a0= 2\u00a0× 3."],
    [9, "wins", "9 loses: its moves leave 8 and 6, which both win. 9\u00a0= 3²."],
    [1, "remoteness", "1 loses: there is no move."],
    [
      3,
      "remoteness",
      "3 loses: its only move leaves 2, which wins. Perfect play lasts 2 moves, counting both sides. 3 is prime.",
    ],
    [1, "grundy", "1 is worth 0, its Grundy value: it has no move."],
    [
      4,
      "grundy",
      "4 is worth 2, its Grundy value: it can leave 3 and 2, worth 0 and 1, and the lowest missing worth is 2. 4\u00a0= 2².",
    ],
  ]) {
    const reason = view === "grundy" ? findWorth(n) : findOutcomeReason(n, CLASSIC);
    assert.equal(describeCell(reason, view), sentence);
  }
  assert.equal(
    explainOutcome(945, CLASSIC),
    "945 loses: its moves leave 944, 942, 940, 938, 936, 930, 924 and 8 more, which all win.",
  );
  assert.equal(
    explainOutcome(1, MISERE),
    "1 wins: there is no move, and that is the goal in misère.",
  );
});

test("a solved table shows the letters of the present language, and its CSV does not", (t) => {
  const english = getLanguage();
  t.after(() => setLanguage(english));
  const getContent = solveCells("wins", 2, CLASSIC);
  const readLetters = () => [1, 2].map((n) => getContent(n).text);
  assert.deepEqual(readLetters(), ["L", "W"]);

  const { pack } = packLanguage("en");
  const game = pack.game.replace("letter = W", "letter = 胜").replace("letter = L", "letter = 负");
  setLanguage({ tag: "zh", pack: { game, table: "table-cell-outcome = 结果" } });
  assert.deepEqual(readLetters(), ["负", "胜"]);
  assert.equal(
    [...makeCsvFile(2, CLASSIC).pieces].join(""),
    "n,result,remoteness,grundy\r\n1,lose,0,0\r\n2,win,1,1\r\n",
  );
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { pageTest } from "../support/page.js";
import { SEED } from "../support/random.js";
import { divisorsOf } from "../support/search.js";

/** Replays the address by the definition of the game, and returns where it leads. */
function replay(hash) {
  const link = new URLSearchParams(hash.slice(1));
  const piles = link.get("n").split(",").map(Number);
  const least = Number(link.get("min") ?? 1);
  for (const move of link.get("moves")?.split(",") ?? []) {
    const [subtract, pile = 1] = move.split(":").map(Number).reverse();
    assert.ok(divisorsOf(piles[pile - 1], least).includes(subtract), hash);
    piles[pile - 1] -= subtract;
  }
  return { piles, moves: piles.flatMap((pile) => divisorsOf(pile, least)) };
}

const TARGETS = [
  ".move button",
  ".move button",
  ".tools :is(button, input)",
  "summary, [role=gridcell]",
  "button, [role=switch]",
];

const CLICKS = 600;
const STATES = 100;
/** Chromium ignores a page's changes of address after 200 in ten seconds, which this test can reach. */
const CHANGES_PER_VISIT = 150;

pageTest(`${CLICKS} random clicks keep the game legal and the console clean`, async (user) => {
  await user.page.addInitScript(() => {
    window.print = () => {};
    window.changes = 0;
    navigation.addEventListener("currententrychange", () => window.changes++);
  });
  await user.open("#n=36&opponent=easy");
  const step = fc.tuple(fc.constantFrom(...TARGETS), fc.nat(), fc.constantFrom(0, 0, 400, 800));
  const seen = new Set();
  let clicks = 0;
  for (const [selector, draw, pause] of fc.sample(fc.noBias(step), { seed: SEED, numRuns: 2000 })) {
    // Some walks dwell in dialogs, and go on until they have seen enough games.
    if (clicks++ >= CLICKS && seen.size > STATES) break;
    await user.page.evaluate(
      ([query, index]) => {
        // Outside the app there is only the hidden Update button, which would reload the page.
        const area = document.querySelector("dialog") ?? document.getElementById("app");
        const all = area.querySelectorAll(query);
        all[index % all.length]?.click();
      },
      [selector, draw],
    );
    if (pause > 0) await user.wait(pause);
    const shown = await user.page.evaluate(() => {
      const numbers = (query) =>
        [...document.querySelectorAll(query)].map((element) =>
          Number(element.textContent.replace(/\D/g, "")),
        );
      return {
        hash: location.hash,
        changes: window.changes,
        piles: numbers(".number"),
        moves: numbers(".pile > .moves .amount"),
        hasMore: document.querySelector(".move > [aria-haspopup]") !== null,
      };
    });
    const { piles, moves } = replay(shown.hash);
    // A finished board shows who won in place of the piles.
    assert.deepEqual(shown.piles, moves.length > 0 ? piles : [], shown.hash);
    if (shown.hasMore)
      assert.ok(
        shown.moves.every((move) => moves.includes(move)),
        shown.hash,
      );
    else assert.deepEqual(shown.moves, moves, shown.hash);
    seen.add(shown.hash);
    if (shown.changes > CHANGES_PER_VISIT) await user.open(shown.hash);
  }
  assert.ok(seen.size > STATES, `${seen.size} states`);
});

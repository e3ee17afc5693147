import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";
import { divisorsOf } from "../support/search.js";

/** Runs in the page: presses the counters `times` times, and measures each picture. */
async function pressCounters(times) {
  const pictures = [];
  const measure = (selector) =>
    [...document.querySelectorAll(selector)].map((shape) => shape.getBoundingClientRect().toJSON());
  while (pictures.length < times) {
    document.querySelector(".tray").click();
    // Preact draws in a microtask.
    await Promise.resolve();
    pictures.push({
      caption: document.querySelector(".foot").textContent,
      name: document.querySelector(".counters").getAttribute("aria-label"),
      counters: measure(".counter circle"),
      crossed: measure(".going circle"),
      rings: measure(".counter rect"),
      tray: measure(".tray")[0],
    });
  }
  return pictures;
}

const holds = (outer, inner) =>
  outer.left <= inner.left &&
  inner.right <= outer.right &&
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom;
const touch = (a, b) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
const areApart = (boxes) => boxes.every((a) => boxes.every((b) => a === b || !touch(a, b)));

/** The parts that a child would count: the rings if there are any, and otherwise the level lines. */
function seeParts({ counters, rings }) {
  if (rings.length > 0) return rings.map((ring) => counters.filter((one) => holds(ring, one)));
  const levels = new Set(counters.map(({ top }) => Math.round(top)));
  return [...levels].map((level) => counters.filter(({ top }) => Math.round(top) === level));
}

pageTest(
  "the counters show what their caption says, for every move of every pile that is drawn",
  async (user) => {
    await user.open();
    for (let n = 2; n <= 60; n++) {
      await user.paste(`#n=${n}&table=hidden`);
      await user.page.getByRole("img", { name: `${n} counters`, exact: true }).waitFor();
      const moves = divisorsOf(n);
      const pictures = await user.page.evaluate(pressCounters, moves.length);
      for (const [index, picture] of pictures.entries()) {
        const { caption, name, counters, crossed, rings, tray } = picture;
        const [size, parts] = [moves[index], seeParts(picture)];
        const part = rings.length > 0 ? "group" : "row";
        const seen = `${parts.length} ${part}s of ${size}`;
        assert.equal(caption, `${n} is ${seen}. Take one ${part}, and ${n - size} is left.`);
        assert.equal(name, `${n} counters in ${seen}; one ${part} goes`);
        assert.ok(counters.length === n && parts.every(({ length }) => length === size), caption);
        assert.deepEqual(crossed, parts.at(-1), caption);
        assert.ok(areApart(counters) && areApart(rings), caption);
        assert.ok(
          counters.every((counter) => holds(tray, counter)),
          caption,
        );
      }
    }
    await user.paste("#n=61&table=hidden");
    await user.page.locator(".counters").waitFor({ state: "detached" });
  },
  { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" },
);

import assert from "node:assert/strict";
import { test } from "node:test";
import { AREA, arrange } from "../../www/state/counters.ts";
import { plotOf, ticks } from "../../www/state/plot.ts";
import {
  ROW_HEIGHT,
  rowsToDraw,
  rowTop,
  scrollToShow,
  viewportFor,
} from "../../www/state/viewport.ts";
import { divisorsOf } from "../support/search.js";

test("counters stand in level rows, inside their area and clear of each other", () => {
  for (let n = 2; n <= 60; n++) {
    for (const x of divisorsOf(n)) {
      const { pitch, centres } = arrange(n, x);
      centres.forEach((centre, index) => {
        assert.ok(centre.x > 0 && centre.x < AREA.width && centre.y > 0 && centre.y < AREA.height);
        assert.equal(centre.y, centres[index - (index % x)].y);
        const nearest = Math.min(
          ...centres
            .slice(0, index)
            .map((other) => Math.hypot(other.x - centre.x, other.y - centre.y)),
        );
        assert.ok(nearest > pitch * 0.99);
      });
    }
  }
});

test("any row of any table can be scrolled wholly into view", () => {
  for (const [last, columns] of [
    [1, 1],
    [60, 10],
    [1001, 10],
    [1e6, 10],
    [1e6, 3],
    [1e6, 1],
  ]) {
    const viewport = viewportFor(last, columns);
    const bottom = viewport.scrollHeight - viewport.height;
    for (const row of [0, viewport.rows >> 1, viewport.rows - 1]) {
      for (const from of [0, bottom]) {
        const scrollTop = scrollToShow(viewport, row, from);
        const top = rowTop(viewport, row, scrollTop) - scrollTop;
        assert.ok(
          top > -1 && top + ROW_HEIGHT < viewport.height + 1,
          `${[last, columns, row, top]}`,
        );
        assert.ok(scrollTop <= bottom + 1 && rowsToDraw(viewport, scrollTop).includes(row));
      }
    }
  }
});

test("a long plot keeps its peak, and axes have round ticks", () => {
  const values = new Uint16Array(100_001).fill(3);
  values[77_777] = 9;
  const { bars, summary } = plotOf(values);
  assert.deepEqual([bars.length, bars.filter((bar) => bar.most === 9).length], [200, 1]);
  assert.match(summary, /highest at 77,777, where it is 9/);
  assert.deepEqual(
    [ticks(60, 4), ticks(1, 5), ticks(1e6, 4)],
    [
      [0, 20, 40, 60],
      [0, 1],
      [0, 5e5, 1e6],
    ],
  );
});

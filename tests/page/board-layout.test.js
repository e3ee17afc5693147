import assert from "node:assert/strict";
import { pageTest } from "../support/page.js";

/** Runs in the page: the parts of the board that are cut off, or closer than `air` px to another. */
function crowded(air) {
  const board = document.querySelector(".board");
  // Text for screen readers takes no space, but a range would measure it.
  const spoken = [...board.querySelectorAll(".spoken")];
  for (const span of spoken) span.hidden = true;
  const boxOf = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return (part.matches(".told, .foot p") ? range : part).getBoundingClientRect();
  };
  const PARTS =
    ".told, strong, .changed li, .number, .counters, .move, .token, .foot p, .actions > *";
  const parts = [...board.querySelectorAll(PARTS)]
    .filter((part) => part.offsetHeight !== 0 && !part.matches(":empty"))
    .map((part) => ({ name: part.textContent || "counters", box: boxOf(part), part }));
  for (const span of spoken) span.hidden = false;
  const frame = board.getBoundingClientRect();
  const gap = (a, b) =>
    Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const faults = parts.flatMap(({ name, box }, index) => {
    const margins = [box.left - frame.left, frame.right - box.right];
    margins.push(box.top - frame.top, frame.bottom - box.bottom);
    const near = parts.slice(0, index).filter((other) => gap(box, other.box) < air);
    return [
      ...(Math.min(...margins) < board.clientLeft + 2 * air ? [`${name} ~ the frame`] : []),
      ...near.map((other) => `${name} ~ ${other.name}`),
    ];
  });
  const scrolling = [...board.querySelectorAll(".moves")].filter(
    (list) => list.scrollHeight > list.clientHeight + 1,
  );
  return [...faults, ...scrolling.map((list) => `${list.textContent} is cut off`)];
}

const GAMES = [
  "#n=20",
  "#n=180",
  "#n=840",
  "#n=60&coach=1",
  "#n=60&coach=1&min=2&misere=1",
  "#n=60&coach=1&moves=12,1",
  "#n=60&min=2&first=computer&moves=12",
  "#n=840,960",
  "#n=720720&min=2&misere=1&coach=1",
  "#n=9007199254740991",
  "#n=24,60&coach=1",
  "#n=12,20,8&coach=1",
  "#n=12,18,24,7&min=2&misere=1",
  "#n=720720,60,7,1&opponent=friend",
  "#n=36&opponent=friend&you=bob&moves=9,3",
  "#n=36&opponent=friend&you=bob",
  "#n=2&opponent=friend&you=alice&moves=1",
  "#n=4&moves=1,1,1",
  "#n=2,2&moves=1:1,2:1",
  "#puzzle=15",
];

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 664],
  [667, 320],
  [1280, 720],
]) {
  pageTest(
    `at ${width}×${height} nothing on the board touches, and a hint moves nothing`,
    async (user) => {
      const { page } = user;
      const undoTop = () => page.locator(".tools").evaluate((tools) => tools.offsetTop);
      await user.open();
      for (const hash of GAMES) {
        await user.paste(hash);
        await user.settle(0);
        assert.deepEqual(await page.evaluate(crowded, 2), [], hash);
        if (!(await user.button("Hint").count())) continue;
        const before = await undoTop();
        await user.button("Hint").dispatchEvent("click");
        assert.deepEqual([await page.evaluate(crowded, 2), await undoTop()], [[], before], hash);
      }
    },
    { viewport: { width, height }, hasTouch: true, reducedMotion: "reduce" },
  );
}

pageTest(
  "all 17 moves of 180 are on a phone's board, and on its side all of the board is in the window",
  async (user) => {
    await user.open("#n=180");
    assert.equal(await user.page.getByRole("button", { name: /^(Subtract|More)/ }).count(), 17);
    for (const width of [667, 568]) {
      await user.page.setViewportSize({ width, height: 320 });
      const { y, height } = await user.page.getByRole("group", { name: "Board" }).boundingBox();
      assert.ok(y + height <= 320, `${width}: ${y + height}`);
    }
  },
  { viewport: { width: 390, height: 664 }, hasTouch: true },
);

pageTest(
  "on a phone on its side, a finished game's mark keeps clear of the frame",
  async (user) => {
    for (const link of ["#n=2&moves=1", `#n=30&moves=2,${Array(27).fill(1)}`]) {
      await user.open(link);
      await user.button("Review").waitFor();
      const gap = await user.page.locator(".mark").evaluate((mark) => {
        for (const animation of mark.getAnimations()) animation.finish();
        const board = mark.parentElement;
        return (
          mark.getBoundingClientRect().top - board.getBoundingClientRect().top - board.clientTop
        );
      });
      assert.ok(gap >= 3, `${link}: ${gap} px`);
    }
  },
  { viewport: { width: 640, height: 360 } },
);

// What a user can see, and the windows in which the general tests look.
import assert from "node:assert/strict";

export const WINDOWS = [
  { width: 320, height: 640, text: 1 },
  { width: 390, height: 720, text: 1 },
  { width: 412, height: 839, text: 1 },
  { width: 1280, height: 720, text: 1 },
  { width: 320, height: 720, text: 2 },
];

export const nameOfWindow = ({ width, text }) => `${width} px, ${text * 100}% text`;

export async function useWindow(user, { width, height, text }) {
  await user.page.setViewportSize({ width, height });
  await user.scaleText(text);
}

/** Runs in the page: whether an element's middle, or any of one too tall for that, is uncovered. */
export function isInSight(element) {
  const { left, right, top, bottom, height } = element.getBoundingClientRect();
  const isRegion = element.matches("[tabindex='-1']:not(button)") || height > innerHeight / 2;
  if (isRegion) return bottom > 0 && top < innerHeight;
  const seen = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return element.contains(seen);
}

export async function assertInSight(locator, message = "") {
  assert.ok(await locator.evaluate(isInSight), `${locator} is in sight ${message}`);
}

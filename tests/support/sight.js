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
function isInSight(element) {
  const { left, right, top, bottom, height } = element.getBoundingClientRect();
  const isRegion = element.matches("[tabindex='-1']:not(button)") || height > innerHeight / 2;
  if (isRegion) return bottom > 0 && top < innerHeight;
  const seen = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return element.contains(seen);
}

/**
 * Runs in the page, in any browser. Lists what is wrong with the keyboard's focus: it must have a
 * ring, be in view, and have nothing over its top, middle or bottom.
 */
export function focusFaults() {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (focused === document.body) return ["the focus is lost"];
  const faults = new Set();

  const style = getComputedStyle(focused);
  const ruler = document.createElement("canvas").getContext("2d");
  const normalise = (colour) => Object.assign(ruler, { fillStyle: colour }).fillStyle;
  const hasRing = style.outlineStyle !== "none" && Number.parseFloat(style.outlineWidth) >= 2;
  const isFocusColour =
    normalise(style.outlineColor) === normalise(style.getPropertyValue("--focus"));
  // An inactive window draws no ring, and WebKit's test window is often inactive.
  if (document.hasFocus() && !(hasRing && isFocusColour))
    faults.add("the focus has no ring in the focus colour");

  // The first line, for a link that wraps.
  const [{ left, top, bottom, width, height }] = focused.getClientRects();
  if (focused.matches("[tabindex='-1']:not(button)") || height > innerHeight / 2) {
    if (bottom <= 0 || top >= innerHeight) faults.add("the focus is out of view");
    return [...faults];
  }
  const middle = top + height / 2;
  for (const y of [top + 4, middle, bottom - 4]) {
    for (const x of [left + width / 4, left + width / 2]) {
      const layers = focused.getRootNode().elementsFromPoint(x, y);
      const isDrawn = layers.some((layer) => focused.contains(layer));
      if (!isDrawn && y === middle) faults.add("the focus is out of view");
      if (isDrawn && !focused.contains(layers[0]))
        faults.add(`the focus is covered by ${layers[0].cloneNode().outerHTML}`);
    }
  }
  return [...faults];
}

export async function assertInSight(locator, message = "") {
  assert.ok(await locator.evaluate(isInSight), `${locator} is in sight ${message}`);
}

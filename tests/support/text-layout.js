/**
 * Lists, in words, the text that overlaps other text or is cut off. It refers to nothing outside
 * itself, so any browser can run it: `await page.evaluate(textLayoutFaults)`.
 * Call it once fonts have loaded and nothing is moving. It does not see text that CSS generates or
 * that a field holds.
 * @returns {string[]}
 */
export function textLayoutFaults() {
  /** Engines round boxes differently, by up to this many pixels. */
  const SLACK = 1.5;
  const NOT_LAID_OUT = ".spoken, script, style, noscript, select, textarea, title, desc";
  const ruler = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const styleOf = (element) => getComputedStyle(element);

  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  /** Each text node that is drawn, with the elements round it from the innermost out. */
  function* textsIn(node, around) {
    if (node.nodeType === Node.TEXT_NODE && styleOf(around[0]).visibility === "visible") {
      yield { node, around };
    }
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(NOT_LAID_OUT)) return;
    const { display, opacity, contentVisibility } = styleOf(node);
    if (display === "none" || opacity === "0" || contentVisibility === "hidden") return;
    const slotted = node.assignedNodes?.() ?? [];
    const children = node.matches("details:not([open])")
      ? node.querySelectorAll(":scope > summary")
      : slotted.length > 0
        ? slotted
        : (node.shadowRoot ?? node).childNodes;
    for (const child of children) yield* textsIn(child, [node, ...around]);
  }

  /** The ink of each word. A line's box is taller, and overlaps its neighbours harmlessly. */
  function* wordsOf({ node, around }) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = styleOf(around[0]);
    ruler.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    for (const { 0: text, index } of node.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const size = ruler.measureText(text);
      for (const { left, right, top, height } of range.getClientRects()) {
        const scale = height / (size.fontBoundingBoxAscent + size.fontBoundingBoxDescent);
        const baseline = top + scale * size.fontBoundingBoxAscent;
        const ink = {
          left,
          right,
          top: baseline - scale * size.actualBoundingBoxAscent,
          bottom: baseline + scale * size.actualBoundingBoxDescent,
        };
        yield { text, node, around, ink };
      }
    }
  }

  /** The elements that can clip a word: a positioned box escapes some of those round it. */
  function* containersOf(around) {
    let position = "static";
    for (const element of around.slice(0, around.indexOf(document.body))) {
      const style = styleOf(element);
      const escapes =
        position === "fixed" || (position === "absolute" && style.position === "static");
      if (style.display === "contents" || (escapes && style.transform === "none")) continue;
      if (style.display !== "inline") yield element;
      if (element.matches(":modal, [popover]")) return;
      position = style.position;
    }
  }

  /** An element's box, endless along each axis whose overflow is not one of `kinds`. */
  function limitsOf(element, kinds) {
    const { overflowX, overflowY } = styleOf(element);
    const box = element.getBoundingClientRect();
    const [left, right] = kinds.includes(overflowX) ? [box.left, box.right] : [-Infinity, Infinity];
    const [top, bottom] = kinds.includes(overflowY) ? [box.top, box.bottom] : [-Infinity, Infinity];
    return { left, right, top, bottom };
  }

  const page = {
    left: -scrollX,
    right: document.documentElement.clientWidth - scrollX,
    top: -scrollY,
    bottom: Infinity,
  };

  /** Adds the part of a word that is not scrolled away, and the part of that which is not clipped. */
  function placed(word) {
    const containers = [...containersOf(word.around)];
    const within = (kinds, box) =>
      containers.map((element) => limitsOf(element, kinds)).reduce(common, box);
    const due = within(["auto", "scroll"], word.ink);
    return { ...word, due, shown: within(["hidden", "clip"], common(due, page)) };
  }

  function isOpaque(element) {
    ruler.clearRect(0, 0, 1, 1);
    ruler.fillStyle = styleOf(element).backgroundColor;
    ruler.fillRect(0, 0, 1, 1);
    return ruler.getImageData(0, 0, 1, 1).data[3] === 255;
  }

  function isRaised(element) {
    const { position, zIndex } = styleOf(element);
    return zIndex === "auto" ? /absolute|fixed|sticky/.test(position) : Number(zIndex) >= 0;
  }

  /** Whether `upper` lies on an opaque overlay that hides `lower` where they meet. */
  function covers(upper, lower) {
    const own = upper.around.filter((element) => !lower.around.includes(element));
    const meeting = common(upper.shown, lower.shown);
    const overlay = own.slice(0, own.findLastIndex(isRaised) + 1);
    return overlay.some((box) => isOpaque(box) && holds(box.getBoundingClientRect(), meeting));
  }

  /** On tightly set lines, one word's tails reach a little into the box of the next. */
  function collide(a, b) {
    const meeting = common(a, b);
    const [met, ...heights] = [meeting, a, b].map(({ top, bottom }) => bottom - top);
    return hasArea(meeting) && met > Math.min(...heights) / 4;
  }

  const texts = [...textsIn(document.body, [])];
  const inModal = texts.filter(({ around }) => around.some((element) => element.matches(":modal")));
  const words = (inModal.length > 0 ? inModal : texts)
    .flatMap((text) => [...wordsOf(text)])
    .map(placed)
    .filter(({ due }) => hasArea(due));

  const name = ({ node, around: [{ localName, classList }] }) =>
    `"${node.data.trim().slice(0, 40)}" (${[localName, ...classList].join(".")})`;
  if (words.length === 0) return ["no text could be measured"];
  const faults = new Set();
  for (const [index, word] of words.entries()) {
    if (!holds(word.shown, word.due)) faults.add(`${name(word)} is cut off`);
    for (const other of words.slice(index + 1)) {
      if (!collide(word.shown, other.shown)) continue;
      if (covers(word, other) || covers(other, word)) continue;
      faults.add(`${name(word)} overlaps ${name(other)}`);
    }
  }
  return [...faults];
}

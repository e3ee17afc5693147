// A tap can open a dialog, close one or end a game, and so put another control under the finger.

const DOUBLE_TAP_MS = 500;
// Not prose: a CSS selector.
const PRESSABLE = "a, button, label, summary, [role=gridcell], [role=treeitem], input, select";

/** Drops the second half of a double tap inside `root`, unless it lands on the same control. */
export function guardDoubleTaps(root: HTMLElement): void {
  let first: { control: Element; place: DOMRect; time: number } | undefined;
  /** The finger's true position. A phone shifts the following mousedown to the nearest control. */
  let down: PointerEvent | undefined;
  let isStray = false;

  function isSecondTap(press: MouseEvent): boolean {
    if (!first || press.timeStamp - first.time > DOUBLE_TAP_MS) return false;
    // `detail` counts clicks reliably for a mouse, but not on every phone.
    if (down?.pointerType === "mouse" && press.detail < 2) return false;
    const { left, right, top, bottom } = first.place;
    return [down ?? press, press].some(
      ({ clientX: x, clientY: y }) => x >= left && x <= right && y >= top && y <= bottom,
    );
  }

  function onPress(event: MouseEvent) {
    const target = event.target as Element;
    const control = target.closest("label") ?? target.closest(PRESSABLE);
    isStray = control !== first?.control && isSecondTap(event);
    if (isStray) return event.preventDefault();
    first = control
      ? { control, place: control.getBoundingClientRect(), time: event.timeStamp }
      : undefined;
  }

  function onClick(event: MouseEvent) {
    // A click from the keyboard has `detail` 0, and is never dropped.
    if (isStray && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    isStray = false;
  }

  // A slider moves at touchstart, before any mousedown.
  function onTouch(event: TouchEvent) {
    const slider = (event.target as Element).closest("[type=range]");
    if (slider && slider !== first?.control && down && isSecondTap(down)) event.preventDefault();
  }

  root.addEventListener("pointerdown", (event) => {
    down = event;
  });
  root.addEventListener("touchstart", onTouch, { passive: false });
  root.addEventListener("mousedown", onPress, true);
  root.addEventListener("click", onClick, true);
}

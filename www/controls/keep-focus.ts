/**
 * When the focused control inside `root` is removed, as a move's button is once it is played, the
 * focus goes to its nearest ancestor with `tabindex="-1"` instead of being lost.
 */
export function keepFocus(root: HTMLElement): void {
  let focused: Element | undefined;
  let homes: HTMLElement[] = [];

  root.addEventListener("focusin", (event) => {
    focused = event.target as Element;
    homes = event
      .composedPath()
      .filter((node) => node instanceof HTMLElement)
      .filter((element) => root.contains(element) && element.matches("[tabindex='-1']"));
  });
  root.addEventListener("focusout", ({ target }) =>
    // Chromium reports a removal as the visitor leaving, just before it happens.
    queueMicrotask(() => {
      if (focused === target && focused?.isConnected) focused = undefined;
    }),
  );
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    if (document.activeElement !== document.body) return;
    homes.find((home) => home.isConnected)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

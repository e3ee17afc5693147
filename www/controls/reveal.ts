/** Brings into view what the visitor has just asked for. If it is in view, nothing moves. */
export function reveal(element: Element | null | undefined): void {
  element?.scrollIntoView({ block: "nearest" });
}

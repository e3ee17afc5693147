/**
 * Text that can change. A browser's page translation swaps text nodes for its own, so an update to
 * the old node would never show. Here new text is a new element, which is translated afresh.
 */
export function Words({ children, class: className }: { children: string; class?: string }) {
  return (
    <span key={children} class={className}>
      {children}
    </span>
  );
}

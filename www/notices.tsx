import type { Trouble } from "./browser/device.ts";
import { Button } from "./controls/button.tsx";
import type { Store } from "./store.ts";

const TROUBLES: Record<Trouble, string> = {
  refused: "this browser does not allow it",
  full: "this browser’s storage is full",
};

/** What went wrong with the link or with saving. It lies over the page, so that nothing moves. */
export function Notices({ store: { state, trouble, dispatch } }: { store: Store }) {
  const text = [
    ...state.linkProblems,
    ...(trouble ? [`Your work cannot be saved: ${TROUBLES[trouble]}. You can still go on.`] : []),
  ].join(" ");

  if (!text) return null;
  return (
    <div class="notice problem row">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls a long notice */}
      <p key={text} role="alert" tabIndex={0}>
        {text}
      </p>
      <Button onClick={() => dispatch({ type: "dismiss" })}>Dismiss</Button>
    </div>
  );
}

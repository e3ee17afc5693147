import type { VNode } from "preact";
import { getLanguage } from "../words/language.ts";
import { scrollIntoView } from "./scroll-into-view.ts";
import { useStateFor } from "./use-state-for.ts";

/** Shows the note. If there is no room for both, the focused control is the one that stays in view. */
function scrollToNote(note: Element | null): void {
  scrollIntoView(note);
  scrollIntoView((note?.getRootNode() as ParentNode | undefined)?.querySelector(":focus-visible"));
}

/** Each call makes a new element, so that a screen reader repeats a repeated message. */
function drawProblem(text: string): VNode {
  return (
    <p key={{}} role="alert" class="problem" ref={scrollToNote}>
      {text}
    </p>
  );
}

/** Returns the note to render, and `report`. Report a string to show it, or anything else to clear. */
export function useProblem(): [note: VNode | null, report: (problem?: unknown) => void] {
  // A note goes when the language changes, because it is already worded.
  const [note, setNote] = useStateFor<VNode>(getLanguage());
  return [note, (problem) => setNote(typeof problem === "string" ? drawProblem(problem) : null)];
}

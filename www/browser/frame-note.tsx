import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type Complaint, Problem } from "../controls/problem.tsx";

const USUAL_ADVICE = "Press Copy link, and open that in a tab of its own.";

/**
 * A sandboxed frame ignores printing and downloads without telling the page. This gives a note to
 * draw, and a function to call after either, which shows the note if the page is in a frame.
 */
export function useFrameNote(advice = USUAL_ADVICE): [note: ComponentChild, onTried: () => void] {
  const [complaint, setComplaint] = useState<Complaint | null>(null);
  const note = <Problem complaint={complaint} />;
  const text = `If nothing happened, the page around this one forbids it. ${advice}`;
  return [note, () => window.top === window || setComplaint({ text })];
}

import type { ComponentChild } from "preact";
import { useProblem } from "../controls/problem.tsx";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";

/**
 * A sandboxed frame ignores printing and downloads without telling the page. This gives a note to
 * draw, and a function to call after either, which shows the note if the page is in a frame.
 */
export function useFrameNote(
  advice = say("browser-frame-advice"),
): [note: ComponentChild, showFrameNote: () => void] {
  const [note, report] = useProblem();
  const text = joinSentences(say("browser-frame-forbids"), advice);
  return [note, () => window.top === window || report(text)];
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reveal } from "./reveal.ts";

/** Each call makes a new element, so that a screen reader repeats a repeated message. */
export function problemNote(text: string): VNode {
  return (
    <p key={{}} role="alert" class="problem" ref={reveal}>
      {text}
    </p>
  );
}

/** A note to draw, and a function that sets it to a sentence. Anything else takes it away. */
export function useProblem(): [note: VNode | null, report: (problem?: unknown) => void] {
  const [note, setNote] = useState<VNode | null>(null);
  return [note, (problem) => setNote(typeof problem === "string" ? problemNote(problem) : null)];
}

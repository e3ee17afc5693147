import { useMemo } from "preact/hooks";
import { reveal } from "./reveal.ts";

/** An object, so that the same words twice are two complaints. */
export interface Complaint {
  text: string;
}

export function complaintOf(text: string | null | undefined): Complaint | null {
  return text ? { text } : null;
}

/** Each complaint is a new element, so that a screen reader repeats a repeated message. */
export function Problem({ complaint }: { complaint: Complaint | null }) {
  const key = useMemo(() => ({}), [complaint]);
  return (
    complaint && (
      <p key={key} role="alert" class="problem" ref={reveal}>
        {complaint.text}
      </p>
    )
  );
}

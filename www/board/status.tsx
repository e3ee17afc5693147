import { Fragment } from "preact";
import type { Announcement } from "./narration.ts";

/** Drawn large on a finished board. They are SVG paths because the font lacks these signs. */
export const MARKS = {
  "★": "M12 1.5l2.9 7.2 7.6.5-5.9 5 1.9 7.5-6.5-4.1-6.5 4.1 1.9-7.5-5.9-5 7.6-.5z",
  "✓": "M2 13l2.5-2.5L9 15 19.5 3.5 22 6 9 21z",
  frown: "M12 2a10 10 0 1 0 .01 0M8.5 8.5v2m7-2v2M8 17q4-4 8 0",
};

interface Props {
  announcements: readonly Announcement[];
  cursor: number;
  turn: string;
}

export function Status({ announcements, cursor, turn }: Props) {
  return (
    // Not atomic, so a screen reader announces the computer's reply without repeating your move.
    <p role="status" aria-atomic="false" class="status" tabIndex={-1}>
      <span class="told">
        {announcements.map(({ text, spokenOnly }) => (
          <Fragment key={text}>
            <span class={spokenOnly ? "spoken" : undefined}>{text}</span>{" "}
          </Fragment>
        ))}
      </span>
      <strong key={`${cursor} ${turn}`}>{turn}</strong>
    </p>
  );
}

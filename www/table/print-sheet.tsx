import { useMemo } from "preact/hooks";
import { answerFace } from "../state/cells.ts";
import { rulesSentence } from "../state/narration.ts";
import type { Setup } from "../state/setup.ts";
import { lastPosition, type Sheet } from "../state/sheet.ts";
import { TABLES, viewsFor } from "../state/values.ts";

export const MOST_PRINTED = 200;
const MOST_PRINTED_COLUMNS = 25;

/** All that a print shows. The grid cannot serve, since it holds only the rows in view. */
export function PrintSheet({ setup, sheet }: { setup: Setup; sheet: Sheet }) {
  return useMemo(() => {
    const last = Math.min(lastPosition(sheet, setup.piles), MOST_PRINTED);
    const [view] = viewsFor(setup).views;
    const values = sheet.answersHidden ? null : TABLES[view](last, setup.rules);
    const filledKey =
      view === "grundy"
        ? "Each cell holds its Grundy value."
        : "W: the player to move can force a win. L: they cannot.";
    return (
      <section class="print-sheet">
        <p>
          {rulesSentence(setup)}{" "}
          {values
            ? filledKey
            : "Write W where the player to move can force a win from that one number, and L elsewhere."}
        </p>
        <ol style={{ "--columns": Math.min(sheet.columns ?? 10, MOST_PRINTED_COLUMNS) }}>
          {Array.from({ length: last }, (_, index) => index + 1).map((n) => (
            <li key={n}>
              <small>{n}</small>
              <b>{values && answerFace(view, values[n] ?? 0, values[n] === 1).text}</b>
            </li>
          ))}
        </ol>
      </section>
    );
  }, [setup, sheet]);
}

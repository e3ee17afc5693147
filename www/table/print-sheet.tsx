import { useMemo } from "preact/hooks";
import { rulesSentence } from "../state/narration.ts";
import type { Setup } from "../state/setup.ts";
import { lastPosition, type Sheet, shownView } from "../state/sheet.ts";
import { facesFor, VIEW_MEANINGS } from "../state/values.ts";
import { WORKSHEET_TASK } from "../state/worksheet.ts";

export const MOST_PRINTED = 200;
const MOST_PRINTED_COLUMNS = 25;

/** All that a print shows. The grid cannot serve, since it holds only the rows in view. */
export function PrintSheet({ setup, sheet }: { setup: Setup; sheet: Sheet }) {
  return useMemo(() => {
    const last = Math.min(lastPosition(sheet, setup.piles), MOST_PRINTED);
    const view = shownView(sheet, setup);
    const face = view && facesFor(view, last, setup.rules);
    const columns = Math.min(sheet.columns ?? 10, MOST_PRINTED_COLUMNS);
    return (
      <section class="print-sheet">
        <p>
          {rulesSentence(setup)} {view ? VIEW_MEANINGS[view] : WORKSHEET_TASK}
        </p>
        <ol style={{ "--columns": columns, "--rows": Math.ceil(last / columns) }}>
          {Array.from({ length: last }, (_, index) => index + 1).map((n) => (
            <li key={n}>
              <small>{n}</small>
              <b>{face?.(n).text}</b>
            </li>
          ))}
        </ol>
      </section>
    );
  }, [setup, sheet]);
}

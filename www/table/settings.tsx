import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { nextTask } from "../controls/next-task.ts";
import { NumberForm } from "../controls/number-form.tsx";
import { csvPieces } from "../state/csv.ts";
import type { GameRules } from "../state/setup.ts";
import { LONGEST_TABLE, MOST_COLUMNS, type Sheet } from "../state/sheet.ts";
import { counted, numeral } from "../state/words.ts";
import { MOST_PRINTED } from "./print-sheet.tsx";

interface Props {
  sheet: Sheet;
  rules: GameRules;
  last: number;
  /** As many as are drawn, which can be fewer than the sheet asks. */
  columns: number;
  onSheet: (changes: Partial<Sheet>) => void;
}

export function Settings({ sheet, rules, last, columns, onSheet }: Props) {
  const [saving, setSaving] = useState(false);

  function download() {
    setSaving(true);
    saveCsv(last, rules, sheet.answersHidden).finally(() => setSaving(false));
  }

  return (
    <>
      <div class="row fields">
        <NumberForm
          label="Last position"
          subject="The last position"
          action="Set range"
          max={LONGEST_TABLE}
          placeholder={String(last)}
          onSubmit={(to) => onSheet({ to })}
        />
        <NumberForm
          label="Columns"
          subject="The number of columns"
          action="Set width"
          max={MOST_COLUMNS}
          placeholder={String(columns)}
          onSubmit={(asked) => onSheet({ columns: asked })}
        />
      </div>
      <p class="note" aria-live="polite">
        1 to {numeral(last)} in {counted(columns, "column")}
        {columns < (sheet.columns ?? 0) && `, since ${sheet.columns} do not fit this screen`}. A
        print holds the first {counted(Math.min(last, MOST_PRINTED), "cell")},{" "}
        {sheet.answersHidden ? "blank" : "filled in"}.
      </p>
      <div class="row">
        <Button unavailable={saving} onClick={download}>
          Download CSV
        </Button>
        <Button onClick={() => print()}>Print</Button>
        <Button
          unavailable={sheet.to === null && sheet.columns === null}
          onClick={() => onSheet({ to: null, columns: null })}
        >
          Reset size
        </Button>
      </div>
    </>
  );
}

async function saveCsv(last: number, rules: GameRules, blank: boolean) {
  const parts: Blob[] = [];
  for (const piece of csvPieces(last, rules, blank)) {
    parts.push(new Blob([piece]));
    await nextTask();
  }
  const link = document.createElement("a");
  const variant =
    (rules.minDivisor > 1 ? `-min${rules.minDivisor}` : "") + (rules.misere ? "-misere" : "");
  link.download = `divisor-game${variant}-1-to-${last}.csv`;
  link.href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  link.click();
  // The browser reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/fields.tsx";
import { type NumberField, type Parsed, parseWhole } from "../game/numbers.ts";
import { LONGEST_TABLE, MOST_COLUMNS, type TableSettings } from "../game/table-settings.ts";
import { say } from "../words/say.ts";
import { MOST_PRINTED } from "./print-sheet.tsx";

export type Range = Pick<TableSettings, "to" | "columns">;

interface Props {
  title: string;
  height: number;
  range: Range;
  /** If this returns a string, the dialog shows that problem and stays open. */
  onApply: (range: Range) => unknown;
  children?: ComponentChildren;
}

/** An empty field gives null, which means automatic. */
function parseField(text: string, field: NumberField, max: number): Parsed<number | null> {
  return text.trim() === "" ? { value: null } : parseWhole(text, field, max);
}

export function RangeDialog({ range, onApply, children, ...dialog }: Props) {
  const [typedTo, setTo] = useState(String(range.to ?? ""));
  const [typedColumns, setColumns] = useState(String(range.columns ?? ""));

  function apply() {
    const to = parseField(typedTo, "last", LONGEST_TABLE);
    const columns = parseField(typedColumns, "columns", MOST_COLUMNS);
    if (to.value === undefined || columns.value === undefined) return to.problem ?? columns.problem;
    return onApply({ to: to.value, columns: columns.value });
  }

  return (
    <Dialog {...dialog} confirm={{ label: say("table-apply"), onConfirm: apply }}>
      {children}
      <div class="row fields">
        <TextField
          label={say("table-last-position")}
          placeholder={say("table-automatic")}
          value={typedTo}
          onChange={setTo}
        />
        <TextField
          label={say("table-columns")}
          placeholder={say("table-automatic")}
          value={typedColumns}
          onChange={setColumns}
        />
      </div>
      <p class="note">{say("table-range-note", { max: MOST_PRINTED })}</p>
    </Dialog>
  );
}

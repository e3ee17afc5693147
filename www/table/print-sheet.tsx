import type { ComponentChildren } from "preact";
import type { GameRules } from "../game/rules.ts";
import type { View } from "../game/table-settings.ts";
import { solveCells } from "./values.ts";

export const MOST_PRINTED = 200;
/** With these limits, three digits fit a cell and the grid fits one sheet of A4 or Letter. */
const MOST_PRINTED_COLUMNS = 20;
const MOST_PRINTED_ROWS = 20;

/** Printed in place of the screen that holds it. */
export function PrintSheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="print-sheet">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface Props {
  last: number;
  columns: number | null;
  rules: GameRules;
  /** Null for blank cells. */
  view: View | null;
}

/** The scrolling grid cannot be printed, since it holds only the rows in view. */
export function PrintGrid({ rules, view, ...asked }: Props) {
  const last = Math.min(asked.last, MOST_PRINTED);
  const getContent = view && solveCells(view, last, rules);
  const fewest = Math.ceil(last / MOST_PRINTED_ROWS);
  const columns = Math.max(fewest, Math.min(asked.columns ?? 10, MOST_PRINTED_COLUMNS));
  return (
    <ol
      class="print-grid"
      translate={false}
      style={{ "--columns": columns, "--rows": Math.ceil(last / columns) }}
    >
      {Array.from({ length: last }, (_, index) => index + 1).map((n) => (
        <li key={n} class={getContent?.(n).tone}>
          <small>{n}</small>
          <b>{getContent?.(n).text}</b>
        </li>
      ))}
    </ol>
  );
}

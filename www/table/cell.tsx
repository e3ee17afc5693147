import type { ComponentProps } from "preact";
import { say } from "../words/say.ts";

/** What a cell shows. */
export interface CellContent {
  /** A number, or a letter as the language shows it. It is never a saved mark. */
  text: string;
  /** A wrong mark, shown struck out before the answer. */
  struck?: string;
  /** For a screen reader, after the number. */
  spoken: string;
  tone: "win" | "lose" | "plain" | "wrong";
  /** A higher value is shaded darker. */
  grundy?: number;
  /** Whether the game is at this cell, or one move away from it. */
  ring?: "current" | "reachable";
  /** Underlined, because the chosen cell's reason names it. */
  linked?: boolean;
}

type Props = ComponentProps<"div"> & { n: number; shownAs: string; content: CellContent };

export function Cell({ n, shownAs, content, ...rest }: Props) {
  const { text, struck, spoken, tone, ring, linked, grundy } = content;
  // Plain digits, as in the cell: a comma between them would sound like the end of the number.
  const label = say("table-cell", { n: String(n), content: spoken, ring: ring ?? "none" });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a real table cannot place its rows freely
    <div
      role="gridcell"
      tabIndex={-1}
      aria-current={ring === "current" || undefined}
      class={["cell", tone, ring, linked && "linked"].filter(Boolean).join(" ")}
      style={{ "--worth": grundy }}
      {...rest}
    >
      <small aria-hidden="true" translate={false}>
        {shownAs}
      </small>
      <b aria-hidden="true" translate={false}>
        {struck && <s>{struck}</s>}
        {text}
      </b>
      <span class="spoken">{label}</span>
    </div>
  );
}

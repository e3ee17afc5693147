import { useState } from "preact/hooks";
import { parseWhole } from "../state/numbers.ts";
import { NumberField } from "./fields.tsx";
import { Problem } from "./problem.tsx";

interface Props {
  label: string;
  /** What messages call the number: "The divisor". */
  subject: string;
  action: string;
  max: number;
  placeholder?: string;
  /** What the number is for. A refused number and its message go when this changes. */
  about?: unknown;
  /** Returns a sentence if the number cannot be used. */
  onSubmit: (value: number) => unknown;
}

interface Entry {
  typed: string;
  refusal?: { text: string; about: unknown };
}

/** One typed number and its button. What was refused stays in the field, to be corrected. */
export function NumberForm({ label, subject, action, max, placeholder, about, onSubmit }: Props) {
  const [entry, setEntry] = useState<Entry>({ typed: "" });
  const { typed, refusal }: Entry =
    entry.refusal && entry.refusal.about !== about ? { typed: "" } : entry;

  function submit(event: Event) {
    event.preventDefault();
    const parsed = parseWhole(typed, subject, max);
    const text = parsed.value === undefined ? parsed.problem : onSubmit(parsed.value);
    setEntry(typeof text === "string" ? { typed, refusal: { text, about } } : { typed: "" });
  }

  return (
    <form class="number-form" onSubmit={submit}>
      <NumberField
        label={label}
        value={typed}
        invalid={refusal !== undefined}
        placeholder={placeholder}
        onChange={(text) => setEntry({ typed: text })}
      />
      <button type="submit">{action}</button>
      <Problem refusal={refusal} />
    </form>
  );
}

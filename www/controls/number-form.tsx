import { useState } from "preact/hooks";
import { parseWhole } from "../state/numbers.ts";
import { NumberField } from "./fields.tsx";
import { Problem } from "./problem.tsx";
import { useStateFor } from "./use-state-for.ts";

interface Props {
  label: string;
  /** What messages call the number: "The divisor". */
  subject: string;
  action: string;
  max: number;
  placeholder?: string;
  /** What the number is for. A message goes when this changes. */
  about?: unknown;
  /** Returns a sentence if the number cannot be used. */
  onSubmit: (value: number) => unknown;
}

/** One typed number and its button. What was typed stays until it has been accepted. */
export function NumberForm({ label, subject, action, max, placeholder, about, onSubmit }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useStateFor<string>(about);

  function submit(event: Event) {
    event.preventDefault();
    const parsed = parseWhole(typed, subject, max);
    const refusal = parsed.value === undefined ? parsed.problem : onSubmit(parsed.value);
    setProblem(typeof refusal === "string" ? refusal : null);
    if (typeof refusal !== "string") setTyped("");
  }

  function edit(text: string) {
    setTyped(text);
    setProblem(null);
  }

  return (
    <form class="number-form" onSubmit={submit}>
      <NumberField label={label} value={typed} onChange={edit} placeholder={placeholder} />
      <button type="submit">{action}</button>
      <Problem text={problem} />
    </form>
  );
}

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { parseWhole } from "../game/numbers.ts";
import { Button } from "./button.tsx";
import { TextField, type TextFieldProps } from "./fields.tsx";
import { useProblem } from "./problem.tsx";

interface Props extends TextFieldProps {
  action: string;
  class?: string;
  /** Returns a sentence if what is typed cannot be used. */
  onSubmit: () => unknown;
  /** Another button, which can report a problem too. */
  children?: (report: (problem: unknown) => void) => ComponentChild;
}

/** A field beside its button. A problem floats over what follows until the visitor moves on. */
export function LineForm({ action, class: look, onSubmit, children, ...field }: Props) {
  const [problem, report] = useProblem();
  return (
    <form
      class="line-form row fields"
      onInput={() => report()}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || report()
      }
    >
      <TextField {...field} invalid={problem !== null} />
      {children?.(report)}
      <Button type="submit" class={look} onClick={() => report(onSubmit())}>
        {action}
      </Button>
      <div class="floating" onPointerUp={() => report()}>
        {problem}
      </div>
    </form>
  );
}

interface NumberProps extends Pick<Props, "label" | "action"> {
  /** What messages call the number: "The divisor". */
  subject: string;
  max: number;
  onSubmit: (value: number) => unknown;
}

/** One typed number. What was refused stays in the field, to be corrected. */
export function NumberForm({ subject, max, onSubmit, ...form }: NumberProps) {
  const [typed, setTyped] = useState("");
  function submit() {
    const { value, problem } = parseWhole(typed, subject, max);
    return value === undefined ? problem : onSubmit(value);
  }
  return <LineForm {...form} value={typed} onChange={setTyped} onSubmit={submit} />;
}

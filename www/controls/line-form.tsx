import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type NumberField, parseWhole } from "../game/numbers.ts";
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

/** A field beside its button. A problem is shown under them until the field's text changes. */
export function LineForm({ action, class: look, onSubmit, children, ...field }: Props) {
  const [problem, report] = useProblem();
  useLayoutEffect(() => report(), [field.value]);
  return (
    <>
      <form class="line-form row fields">
        <TextField {...field} invalid={problem !== null} />
        {children?.(report)}
        <Button type="submit" class={look} onClick={() => report(onSubmit())}>
          {action}
        </Button>
      </form>
      {problem}
    </>
  );
}

interface NumberProps extends Pick<Props, "label" | "action"> {
  subject: NumberField;
  max: number;
  /** Reads "−5" as 5, for a move, which the board writes with a minus. */
  ignoresMinus?: boolean;
  onSubmit: (value: number) => unknown;
}

/** A form for one number. Refused text stays in the field, so that it can be corrected. */
export function NumberForm({ subject, max, ignoresMinus, onSubmit, ...form }: NumberProps) {
  const [typed, setTyped] = useState("");
  function submit() {
    const text = ignoresMinus ? typed.replace(/^\s*[\p{Pd}\u2212]/u, "") : typed;
    const { value, problem } = parseWhole(text, subject, max);
    return value === undefined ? problem : onSubmit(value);
  }
  return <LineForm {...form} value={typed} onChange={setTyped} onSubmit={submit} />;
}

import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nextTask } from "./next-task.ts";

interface Props<Value> {
  value: Value;
  children: (value: Value) => ComponentChild;
}

/** Draws with `value` one task late, so that slow work does not hold up the rest of the page. */
export function Lagging<Value extends object>({ value, children }: Props<Value>) {
  const [held, setHeld] = useState<Value>();
  useLayoutEffect(() => {
    let current = true;
    nextTask().then(() => current && setHeld(value));
    return () => {
      current = false;
    };
  }, [value]);
  return <>{held && children(held)}</>;
}

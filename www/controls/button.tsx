import type { ComponentProps } from "preact";

export type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "disabled"> & {
  onClick: () => void;
  /** Unlike `disabled`, this keeps the keyboard's focus when it comes on. */
  unavailable?: boolean;
  /** Out of sight and out of reach, with its place kept. */
  idle?: boolean;
};

export function Button({ onClick, unavailable = false, idle = false, ...rest }: ButtonProps) {
  function press(event: MouseEvent) {
    // A form acts on its button's click, which Enter makes too: a sandboxed frame fires no `submit`.
    event.preventDefault();
    if (!unavailable) onClick();
  }
  const state = { "aria-disabled": unavailable || undefined, "data-idle": idle || undefined };
  // An idle button is a new element, so that its focus is passed on.
  return <button key={idle} type="button" onClick={press} {...state} {...rest} />;
}

import type { ComponentProps } from "preact";

export type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "disabled"> & {
  onClick: () => void;
  /** Unlike `disabled`, this keeps the keyboard's focus when it comes on. */
  unavailable?: boolean;
};

export function Button({ onClick, unavailable = false, ...rest }: ButtonProps) {
  function press(event: MouseEvent) {
    // A form acts on its button's click, which Enter makes too: a sandboxed frame fires no `submit`.
    event.preventDefault();
    if (!unavailable) onClick();
  }
  return (
    <button type="button" aria-disabled={unavailable || undefined} onClick={press} {...rest} />
  );
}

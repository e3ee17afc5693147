import type { ComponentProps } from "preact";

type Props = Omit<ComponentProps<"button">, "onClick" | "disabled"> & {
  onClick: () => void;
  /** Unlike `disabled`, this keeps the keyboard's focus when it comes on. */
  unavailable?: boolean;
};

export function Button({ onClick, unavailable = false, children, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-disabled={unavailable || undefined}
      onClick={() => unavailable || onClick()}
      {...rest}
    >
      {children}
    </button>
  );
}

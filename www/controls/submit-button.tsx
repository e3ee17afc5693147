interface Props {
  class?: string;
  onSubmit: () => void;
  children: string;
}

/** A form acts on this click, which Enter makes too, since a sandboxed frame fires no `submit`. */
export function SubmitButton({ class: className, onSubmit, children }: Props) {
  return (
    <button
      type="submit"
      class={className}
      onClick={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </button>
  );
}

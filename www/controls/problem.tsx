export function Problem({ text, id }: { text: string | null | undefined; id?: string }) {
  return text ? (
    <p role="alert" class="problem" id={id}>
      {text}
    </p>
  ) : null;
}

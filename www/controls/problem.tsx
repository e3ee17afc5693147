import { useMemo } from "preact/hooks";

/** Each new `refusal` is a new element, so that a screen reader repeats a repeated message. */
export function Problem({ refusal }: { refusal: { text: string | undefined } | undefined }) {
  const key = useMemo(() => ({}), [refusal]);
  return refusal?.text ? (
    <p key={key} role="alert" class="problem">
      {refusal.text}
    </p>
  ) : null;
}

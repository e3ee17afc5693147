import { useMemo } from "preact/hooks";

function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}

/** Each new `refusal` is a new element, so that a screen reader repeats a repeated message. */
export function Problem({ refusal }: { refusal: { text: string | undefined } | undefined }) {
  const key = useMemo(() => ({}), [refusal]);
  return refusal?.text ? (
    <p key={key} role="alert" class="problem" ref={bringIntoView}>
      {refusal.text}
    </p>
  ) : null;
}

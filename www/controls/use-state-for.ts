import { useState } from "preact/hooks";

/** State that belongs to `owner`: it reads as null while the owner is another. */
export function useStateFor<Value>(owner: unknown): [Value | null, (value: Value | null) => void] {
  const [held, setHeld] = useState<{ owner: unknown; value: Value | null }>();
  return [held && held.owner === owner ? held.value : null, (value) => setHeld({ owner, value })];
}

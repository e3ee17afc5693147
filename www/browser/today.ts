import { useLayoutEffect, useState } from "preact/hooks";

/** No event tells of a new time zone or a clock that was set, so the page keeps looking. */
const LOOK_EVERY_MS = 1000;

export function getLocalDate(): string {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** The date on the visitor's own calendar, such as "2026-12-25". */
export function useToday(): string {
  const [today, setToday] = useState(getLocalDate);
  useLayoutEffect(() => {
    const timer = setInterval(() => setToday(getLocalDate()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

// Dates such as "2026-12-25". They are counted in UTC, which has no daylight saving.

const DAY_MS = 86_400_000;

export function isDate(text: string): boolean {
  // Some browsers read 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function countDaysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The seven days that end with `today`. */
export function listLastWeek(today: string): string[] {
  return [-6, -5, -4, -3, -2, -1, 0].map((days) => addDays(today, days));
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

// Small pieces of English that every part of the page shares.

/** A number for reading: grouped from five digits on. */
export function numeral(n: number): string {
  return n < 10_000 ? String(n) : String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "8", "8 and 6", "8, 6 and 4". */
export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What someone typed or linked, cut short enough to repeat in a message. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 60)];
  return `“${characters.slice(0, 24).join("")}${characters.length > 24 ? "…" : ""}”`;
}

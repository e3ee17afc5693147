// Every key that a link or an element's attribute can have. docs/formats.md gives their values.

export const RULE_KEYS = ["min", "misere"] as const;
export const GAME_KEYS = ["n", "opponent", "first", ...RULE_KEYS, "moves", "coach"] as const;
export const TABLE_KEYS = ["to", "columns", "show"] as const;
/** These choose what the site shows, so no element has them. */
const SITE_KEYS = [
  "screen",
  "answers",
  "table",
  "puzzle",
  "part",
  "progress",
  "result",
  "you",
] as const;

export const LINK_KEYS = [...GAME_KEYS, ...TABLE_KEYS, ...SITE_KEYS];
export type LinkKey = (typeof LINK_KEYS)[number];

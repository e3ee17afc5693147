// Every key that a link or an element's attribute can have. docs/formats.md gives their values.

export const RULE_KEYS = ["min", "misere"] as const;
export const GAME_KEYS = ["n", "opponent", "first", ...RULE_KEYS, "moves", "coach"] as const;
export const TABLE_KEYS = ["to", "columns", "show"] as const;
/** The keys in these two lists are for links only, not attributes. The first list chooses the screen. */
const SCREEN_KEYS = ["screen", "answers", "puzzle", "part", "progress", "result"] as const;
const OTHER_KEYS = ["table", "you", "game", "class", "lang"] as const;

export const LINK_KEYS = [...GAME_KEYS, ...TABLE_KEYS, ...SCREEN_KEYS, ...OTHER_KEYS] as const;
export type LinkKey = (typeof LINK_KEYS)[number];

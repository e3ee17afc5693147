// The elements' attributes. scripts/elements-interface.ts describes each.
import { GAME_KEYS, RULE_KEYS, TABLE_KEYS } from "../game/keys.ts";

export const BOARD_ATTRIBUTES = [...GAME_KEYS, "controls"] as const;
export const TABLE_ATTRIBUTES = [...TABLE_KEYS, ...RULE_KEYS, "for"] as const;
export type AttributeName = (typeof BOARD_ATTRIBUTES | typeof TABLE_ATTRIBUTES)[number];

/** These are on when they stand bare, and their properties are booleans. */
export const FLAGS: readonly AttributeName[] = ["misere", "coach"];
export const CONTROLS = ["undo", "hint", "coach"] as const;

/** Each property with the attribute that it stands for. Angular binds `for` as `htmlFor`. */
export function propertiesFor(keys: readonly AttributeName[]) {
  const properties = keys.map((key): [string, AttributeName] => [key, key]);
  return keys.includes("for") ? [...properties, ["htmlFor", "for"] as const] : properties;
}

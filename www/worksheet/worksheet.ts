// A worksheet is what the teacher sets. Each pupil fills in a sheet of it: see sheet.ts.
import { FieldReader, writeFields } from "../game/fields.ts";
import { type GameRules, nameRules, readRules, writeRules } from "../game/rules.ts";
import { readTable } from "../game/table-settings.ts";
import { formatNumber } from "../words/format.ts";

export interface Worksheet {
  rules: GameRules;
  /** The worksheet asks about every number from 1 to this. */
  last: number;
}

/** The worksheet's name in storage: "min=2&to=30". */
export function getWorksheetKey({ rules, last }: Worksheet): string {
  return writeFields({ ...writeRules(rules), to: last });
}

export function parseWorksheetKey(text: string): Worksheet | null {
  const reader = new FieldReader(new Map(new URLSearchParams(text)));
  const { to } = readTable(reader);
  return to === null ? null : { rules: readRules(reader), last: to };
}

/** "No ones, 1 to 30". */
export function nameWorksheet({ rules, last }: Worksheet): string {
  return `${nameRules(rules)}, 1 to ${formatNumber(last)}`;
}

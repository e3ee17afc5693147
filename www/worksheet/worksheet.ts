// A worksheet is what the teacher sets for a class. Each pupil fills in a sheet of it: see sheet.ts.

import { FieldReader, type LinkValues, writeFields } from "../game/fields.ts";
import { decodePercents } from "../game/link-fields.ts";
import { type GameRules, nameRules, readRules, writeRules } from "../game/rules.ts";
import { readTable } from "../game/table-settings.ts";
import { say } from "../words/say.ts";
import { writeHex } from "./hex.ts";
import { LONGEST_CLASS_NAME, parseClassName } from "./names.ts";

export interface Worksheet {
  rules: GameRules;
  /** The worksheet asks about every number from 1 to this. */
  last: number;
  /** Empty if the teacher has named no class. */
  className: string;
}

/** All but letters and digits. Also the start of "3D", because mail writes "=" as "=3D". */
const ESCAPED_IN_CLASS = /^(?:3(?=D)|0(?=[AD])|2(?=0$))|[^A-Za-z\d]+/g;

/**
 * "Year_206" for "Year 6". Percent escapes would not do: the page decodes those before it splits a
 * link at "&", so an "&" in the name would start a new key.
 */
export function writeClassName(className: string): string {
  return className.replace(ESCAPED_IN_CLASS, (text) => writeHex(text, "_"));
}

export function readClassName(reader: FieldReader): string {
  const decode = (text: string) =>
    text.replace(/(?:_[\da-f]{2})+/gi, (bytes) => decodePercents(bytes.replaceAll("_", "%")));
  const explain = () => say("worksheet-link-class-too-long", { max: LONGEST_CLASS_NAME });
  return reader.read("class", explain, (text) => parseClassName(decode(text))) ?? "";
}

export function writeWorksheet({ rules, last, className }: Worksheet): LinkValues {
  return { ...writeRules(rules), to: last, class: writeClassName(className) };
}

/** The worksheet's name in storage: "min=2&to=30&class=6a". Classes 6a and 6A are one class. */
export function getWorksheetKey(worksheet: Worksheet): string {
  const className = worksheet.className.toUpperCase().toLowerCase();
  return writeFields(writeWorksheet({ ...worksheet, className }));
}

/** The class's name comes out in small letters. */
export function parseWorksheetKey(text: string): Worksheet | null {
  const reader = new FieldReader(new Map(new URLSearchParams(text)));
  const { to } = readTable(reader);
  return to ? { rules: readRules(reader), last: to, className: readClassName(reader) } : null;
}

/** "No ones, 1 to 30 (6A)". */
export function nameWorksheet({ rules, last, className }: Worksheet): string {
  const parts = { rules: nameRules(rules), last };
  return className
    ? say("worksheet-label-with-class", { ...parts, class: className })
    : say("worksheet-label", parts);
}

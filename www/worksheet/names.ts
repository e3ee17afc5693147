// The names that people type: a pupil's and a class's.
import { say } from "../words/say.ts";

const LONGEST_NAME = 60;
export const LONGEST_CLASS_NAME = 30;
/** What `numberNamesake` adds to a name. */
const NAMESAKE_NUMBER = / \(\d+\)$/;

/** Puts the name on one line, without the characters that would reverse the text after it. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\p{Bidi_Control}/gu, "").replace(/[\s\p{Cc}]+/gu, " ");
  return name.trim().normalize();
}

const isVisible = (name: string) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name);
const countCharacters = (typed: string) => [...tidyName(typed)].length;

export const isName = (typed: string) =>
  isVisible(tidyName(typed)) && countCharacters(typed) <= LONGEST_NAME;

/** Why a sheet cannot have this name, or null if it can. */
export function findNameProblem(typed: string): string | null {
  if (isName(typed)) return null;
  return isVisible(tidyName(typed))
    ? say("worksheet-name-too-long", { max: LONGEST_NAME })
    : say("worksheet-name-missing");
}

/** The class's name, which is empty for no class. Null if it is too long. */
export function parseClassName(typed: string): string | null {
  if (countCharacters(typed) > LONGEST_CLASS_NAME) return null;
  return isVisible(tidyName(typed)) ? tidyName(typed) : "";
}

/** Whether two names may be one pupil's: "zoe", "Zoë" and "Zoë (2)". */
export function areAlike(a: string, b: string): boolean {
  const simplify = (name: string) => tidyName(name).replace(NAMESAKE_NUMBER, "");
  return simplify(a).localeCompare(simplify(b), "en", { sensitivity: "base" }) === 0;
}

/** "Sam (2)" if "Sam" is taken, so that each Sam can find their own sheet again. */
export function numberNamesake(typed: string, taken: readonly string[]): string {
  const takenNames = new Set(taken.map((name) => tidyName(name).toLowerCase()));
  let name = tidyName(typed);
  const characters = [...name.replace(NAMESAKE_NUMBER, "")];
  for (let count = 2; takenNames.has(name.toLowerCase()); count++) {
    const number = ` (${count})`;
    name = tidyName(characters.slice(0, LONGEST_NAME - number.length).join("") + number);
  }
  return name;
}

export function sortByName<Named extends { name: string }>(all: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return all.toSorted((a, b) => compare(a.name, b.name));
}

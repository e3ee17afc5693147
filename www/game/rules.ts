// How the rules are named, linked and described. Only the package decides what is legal.
import { limits } from "divisor-game";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { FieldReader, LinkValues } from "./fields.ts";
import { writeFields } from "./fields.ts";
import { type Parsed, parseWhole } from "./numbers.ts";

export interface GameRules {
  minDivisor: number;
  misere: boolean;
}

export const CLASSIC: GameRules = { minDivisor: 1, misere: false };
export const NO_ONES: GameRules = { minDivisor: 2, misere: false };
export const MISERE: GameRules = { minDivisor: 1, misere: true };
export const WILD: GameRules = { minDivisor: 2, misere: true };
export const VARIANTS = [CLASSIC, NO_ONES, MISERE, WILD];

export function readRules(reader: FieldReader): GameRules {
  return {
    minDivisor: reader.readNumber("min", limits.maxPile) ?? CLASSIC.minDivisor,
    misere: reader.readFlag("misere"),
  };
}

export function writeRules({ minDivisor, misere }: GameRules): LinkValues {
  return { min: minDivisor !== CLASSIC.minDivisor && minDivisor, misere: misere && 1 };
}

/** Equal for equal rules, and empty for the classic ones. */
export function getRulesKey(rules: GameRules): string {
  return writeFields(writeRules(rules));
}

/** For a file's name: "-min2-misere". */
export function getRulesSuffix({ minDivisor, misere }: GameRules): string {
  return (minDivisor > 1 ? `-min${minDivisor}` : "") + (misere ? "-misere" : "");
}

export function nameRules({ minDivisor, misere }: GameRules): string {
  if (minDivisor === 1) return say(misere ? "game-rules-misere" : "game-rules-classic");
  if (minDivisor === 2) return say(misere ? "game-rules-wild" : "game-rules-no-ones");
  return say("game-rules-from", { min: minDivisor, misere });
}

/** Each rule that differs from the classic game, in a few words. */
export function listChangedRules({ minDivisor, misere }: GameRules): string[] {
  return [
    ...(minDivisor > 1 ? [say("game-changed-smallest-divisor", { min: minDivisor })] : []),
    ...(misere ? [say("game-changed-ending")] : []),
  ];
}

/** The rules in full, for places that have no board to state them. */
export function describeRules({ minDivisor, misere }: GameRules): string {
  return joinSentences(
    say("game-how-to-move"),
    minDivisor > 1 && say("game-subtract-at-least", { min: minDivisor }),
    say("game-ending", { misere }),
  );
}

/** The letter that a cell shows for a win or a loss. Saved marks are W and L in every language. */
export function getLetter(wins: boolean): string {
  return say(wins ? "game-win-letter" : "game-lose-letter");
}

/** The smallest number that has a move. */
export function findFirstWithMove({ minDivisor }: GameRules): number {
  return 2 * minDivisor;
}

export function hasGrundyValues({ misere }: GameRules): boolean {
  return !misere;
}

/** The rules as typed into a form, not yet checked. */
export interface TypedRules {
  minDivisor: string;
  misere: boolean;
}

export function formatRules({ minDivisor, misere }: GameRules): TypedRules {
  return { minDivisor: String(minDivisor), misere };
}

export function parseRules({ minDivisor, misere }: TypedRules): Parsed<GameRules> {
  const { value, problem } = parseWhole(minDivisor, "min", limits.maxPile);
  return value === undefined ? { problem } : { value: { minDivisor: value, misere } };
}

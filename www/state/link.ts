// A game written into the address, and read back. docs/page.md gives the format.
import { limits } from "divisor-game";
import { checkedMove, type Game, newGame, type PlayedMove, pilesAt } from "./game.ts";
import {
  CLASSIC,
  DEFAULT_SETUP,
  MOST_PILES,
  OPPONENTS,
  type Setup,
  STARTERS,
  startProblem,
} from "./setup.ts";
import { LONGEST_TABLE, lastPosition, MOST_COLUMNS, type Sheet } from "./sheet.ts";
import { counted, listed, numeral, quoted } from "./words.ts";

export const MOST_LINKED_MOVES = 10_000;
const MOVES_IN_A_STEP = 1000;

export interface Link {
  game: Game;
  sheet: Sheet;
  problems: string[];
}

export function writeLink({ setup, moves, cursor }: Game, sheet: Sheet): string {
  const { piles, rules, opponent, first } = setup;
  const played = moves
    .slice(0, Math.min(cursor, MOST_LINKED_MOVES))
    .map(({ pile, subtract }) => (piles.length > 1 ? `${pile + 1}:${subtract}` : subtract));
  const fields = {
    n: piles.join(),
    opponent: opponent !== DEFAULT_SETUP.opponent && opponent,
    first: opponent !== "friend" && first !== DEFAULT_SETUP.first && first,
    min: rules.minDivisor !== CLASSIC.minDivisor && rules.minDivisor,
    misere: rules.misere && 1,
    answers: sheet.answersHidden && "hidden",
    to: sheet.answersHidden ? lastPosition(sheet, piles) : sheet.to,
    columns: sheet.columns,
    moves: played.join(),
  };
  return `#${Object.entries(fields)
    .flatMap(([key, value]) => (value ? `${key}=${value}` : []))
    .join("&")}`;
}

/**
 * Keeps all that is sound in a link, and says what is not. The game can always be played. It pauses
 * between steps, since a link can hold thousands of moves and need a million positions solved.
 */
export function* readLinkInSteps(hash: string): Generator<void, Link> {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const problems: string[] = [];

  function field<T>(key: string, allowed: string, parse: (text: string) => T | null): T | null {
    const text = fields.get(key);
    const value = text === null ? null : parse(text);
    if (text !== null && value === null) {
      problems.push(`The link’s “${key}” must be ${allowed}, so ${quoted(text)} was left out.`);
    }
    return value;
  }
  const upTo = (max: number) => `a whole number from 1 to ${numeral(max)}`;
  const number = (key: string, max: number) => field(key, upTo(max), (text) => digits(text, max));
  const word = <T extends string>(key: string, words: readonly T[]) =>
    field(key, listed(words, "or"), (text) => words.find((known) => known === text) ?? null);

  const piles = field("n", `up to ${MOST_PILES} piles, each ${upTo(limits.maxPile)}`, readPiles);
  const opponent = word("opponent", OPPONENTS) ?? DEFAULT_SETUP.opponent;
  let setup: Setup = {
    piles: piles ?? DEFAULT_SETUP.piles,
    opponent,
    first: (opponent === "friend" ? null : word("first", STARTERS)) ?? DEFAULT_SETUP.first,
    rules: {
      minDivisor: number("min", limits.maxPile) ?? CLASSIC.minDivisor,
      misere: word("misere", ["1", "0"]) === "1",
    },
  };
  const sheet: Sheet = {
    // A damaged value hides the answers too: a worksheet must not give itself away.
    answersHidden: word("answers", ["hidden", "shown"]) !== "shown" && fields.has("answers"),
    to: number("to", LONGEST_TABLE),
    columns: number("columns", MOST_COLUMNS),
    view: "wins",
  };

  const unplayable = startProblem(setup.piles, setup.rules);
  if (unplayable) {
    const { piles } = DEFAULT_SETUP;
    setup = { ...setup, piles, rules: startProblem(piles, setup.rules) ? CLASSIC : setup.rules };
    problems.push(
      `The link’s game cannot start. ${unplayable} Here is a game from ${piles} instead.`,
    );
  }
  const startWasLost = unplayable !== null || (fields.has("n") && piles === null);
  const { moves, problem } = yield* readMoves(
    startWasLost ? "" : (fields.get("moves") ?? ""),
    setup,
  );
  if (problem) problems.push(`${problem} The game stands after ${counted(moves.length, "move")}.`);
  return { game: newGame(setup, moves), sheet, problems };
}

function digits(text: string, max: number): number | null {
  const value = Number(text);
  return /^\d+$/.test(text) && value >= 1 && value <= max ? value : null;
}

function readPiles(text: string): number[] | null {
  const piles = text.split(",", MOST_PILES + 1).map((pile) => digits(pile, limits.maxPile));
  return piles.length <= MOST_PILES && piles.every((pile) => pile !== null) ? piles : null;
}

function* readMoves(
  text: string,
  setup: Setup,
): Generator<void, { moves: PlayedMove[]; problem?: string }> {
  const moves: PlayedMove[] = [];
  const several = setup.piles.length > 1;
  for (const written of text === "" ? [] : text.split(",", MOST_LINKED_MOVES + 1)) {
    if (moves.length % MOVES_IN_A_STEP === 0) yield;
    if (moves.length === MOST_LINKED_MOVES) {
      return { moves, problem: `A link holds at most ${counted(MOST_LINKED_MOVES, "move")}.` };
    }
    const stop = (reason: string) => ({
      moves,
      problem: `Move ${numeral(moves.length + 1)} of the link ${reason}.`,
    });
    const [, named = several ? "" : "1", taken = ""] = /^(?:(\d+):)?(\d+)$/.exec(written) ?? [];
    const [pile, subtract] = [digits(named, setup.piles.length), digits(taken, limits.maxPile)];
    if (pile === null || subtract === null) {
      const form = several
        ? `a pile from 1 to ${setup.piles.length} and a divisor, as in 2:5`
        : "a divisor";
      return stop(`must be ${form}, not ${quoted(written)}`);
    }
    const before = pilesAt(newGame(setup, moves));
    const move = checkedMove(before, { pile: pile - 1, subtract }, setup);
    if (!move.value) return stop(`is illegal: ${move.problem}`);
    moves.push(move.value);
  }
  return { moves };
}

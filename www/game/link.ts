// Converts between a game and a link's fields. docs/formats.md gives the format.
import { limits } from "divisor-game";
import { joinSentences, shortenInput } from "../words/format.ts";
import { say } from "../words/say.ts";
import { type FieldReader, type LinkValues, parseDigits, type Source } from "./fields.ts";
import { type Choice, createGame, type Game, type PlayedMove, resolveMove } from "./game.ts";
import { askPackage } from "./refusals.ts";
import { CLASSIC, readRules, writeRules } from "./rules.ts";
import {
  DEFAULT_SETUP,
  findStartProblem,
  MOST_PILES,
  OPPONENTS,
  type Setup,
  STARTERS,
} from "./setup.ts";

export const MOST_LINKED_MOVES = 10_000;

export function writeSetup({ piles, rules, opponent, first, you, gameId }: Setup): LinkValues {
  return {
    n: piles.join(),
    opponent: opponent !== DEFAULT_SETUP.opponent && opponent,
    first: opponent !== "friend" && first !== DEFAULT_SETUP.first && first,
    you: you ?? null,
    game: gameId ?? null,
    ...writeRules(rules),
  };
}

/** The first `count` moves, or as many of them as a link holds. */
export function writeMoves({ setup, moves, cursor }: Game, count = cursor): string {
  return moves
    .slice(0, Math.min(count, MOST_LINKED_MOVES))
    .map(({ pile, subtract }) => (setup.piles.length > 1 ? `${pile + 1}:${subtract}` : subtract))
    .join();
}

/** Always returns a playable game. Invalid fields are skipped and added to `reader.problems`. */
export function readGame(reader: FieldReader, usual = DEFAULT_SETUP.piles): Game {
  const { fields, problems, source } = reader;
  const piles = reader.read(
    "n",
    (refused) =>
      say("game-field-not-piles", { ...refused, piles: MOST_PILES, max: limits.maxPile }),
    readPiles,
  );
  const opponent = reader.readWord("opponent", OPPONENTS) ?? DEFAULT_SETUP.opponent;
  const setup: Setup = {
    piles: piles ?? usual,
    opponent,
    first:
      (opponent === "friend" ? null : reader.readWord("first", STARTERS)) ?? DEFAULT_SETUP.first,
    rules: readRules(reader),
  };

  const unplayable = findStartProblem(setup.piles, setup.rules);
  if (unplayable) {
    const keepsRules = !findStartProblem(usual, setup.rules);
    const instead = say(keepsRules ? "game-other-start" : "game-other-start-and-rules", {
      piles: usual,
    });
    problems.push(joinSentences(say("game-cannot-start", { source }), unplayable, instead));
    return createGame({ ...setup, piles: usual, rules: keepsRules ? setup.rules : CLASSIC });
  }
  if (fields.has("n") && piles === null) return createGame(setup);

  const { game, problem } = readMoves(fields.get("moves") ?? "", setup, source);
  if (problem)
    problems.push(joinSentences(problem, say("game-shown-after", { count: game.cursor })));
  return game;
}

function readPiles(text: string): number[] | null {
  const piles = text.split(/, */, MOST_PILES + 1).map((pile) => parseDigits(pile, limits.maxPile));
  return piles.length <= MOST_PILES && piles.every((pile) => pile !== null) ? piles : null;
}

/** Plays the moves in `text`, and stops at the first one that is illegal. */
export function readMoves(
  text: string,
  setup: Setup,
  source: Source = "link",
): { game: Game; problem?: string; illegal?: Choice } {
  const moves: PlayedMove[] = [];
  const several = setup.piles.length > 1;
  for (const written of text === "" ? [] : text.split(/, */, MOST_LINKED_MOVES + 1)) {
    const game = createGame(setup, moves);
    if (moves.length === MOST_LINKED_MOVES) {
      return { game, problem: say("game-too-many-moves", { source, max: MOST_LINKED_MOVES }) };
    }
    const place = { source, move: moves.length + 1 };
    const [, named = several ? "" : "1", taken = ""] = /^(?:(\d+):)?(\d+)$/.exec(written) ?? [];
    const [pile, subtract] = [
      parseDigits(named, setup.piles.length),
      parseDigits(taken, limits.maxPile),
    ];
    if (pile === null || subtract === null) {
      const refused = { ...place, piles: setup.piles.length, text: shortenInput(written) };
      return { game, problem: say("game-move-unreadable", refused) };
    }
    const choice = { pile: pile - 1, subtract };
    const move = askPackage(() => resolveMove(game, choice));
    if (!move.value) {
      return {
        game,
        problem: joinSentences(say("game-move-illegal", place), move.problem),
        illegal: choice,
      };
    }
    moves.push(move.value);
  }
  return { game: createGame(setup, moves) };
}

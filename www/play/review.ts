// What a finished game teaches. review-sentences.ts puts it into words.
import { analyze } from "divisor-game";
import { type Suggestion, suggestMove } from "../explainer/moves.ts";
import {
  countOwnMoves,
  findForcedWinner,
  type Game,
  getPiles,
  isComputersTurn,
} from "../game/game.ts";
import { isComputer, isVisitor, type Player } from "../game/players.ts";

/** The best move that could have been made in place of the move at `index`. */
export interface Improvement extends Suggestion {
  index: number;
}

/** The one thing that the board says about the game. It also chooses the next step. */
export type Verdict =
  /** A person could have won, until the move at `index`. */
  | { kind: "slip"; index: number }
  /** The computer won, and could not have been stopped. */
  | { kind: "unwinnable" }
  /** The winner can always win in `fewest` moves, and took more. */
  | { kind: "slow"; fewest: number }
  /** The winner took as many moves as perfect play does. */
  | { kind: "fast" }
  | { kind: "won" };

export interface Review {
  verdict: Verdict;
  /** The index of each slip: a move that turned a winning position into a losing one. */
  slips: readonly number[];
  /** For a person's last slip, and for the slip that decided the game. */
  corrections: readonly Improvement[];
  /** Who wins if both play perfectly, and in how many moves of their own. Null if unknown. */
  perfectPlay: { winner: Player; moves: number } | null;
  /** After a slow win, for the winner's first slow move, unless a slip came before it. */
  shortcut: Improvement | null;
}

export function reviewGame(game: Game): Review {
  const { setup, cursor } = game;
  const favoured = Array.from({ length: cursor + 1 }, (_, count) => findForcedWinner(game, count));
  const slips = [...favoured.keys()].filter(
    (index) => index < cursor && favoured[index] !== favoured[index + 1],
  );
  const personsSlip = slips.filter((index) => !isComputersTurn(game, index)).at(-1);
  const corrections = slips
    .filter((index) => index === personsSlip || index === slips.at(-1))
    .flatMap((index) => findImprovement(game, index) ?? []);

  const { remoteness, wins } = analyze(setup.piles, setup.rules);
  const perfectPlay =
    remoteness === null
      ? null
      : { winner: findForcedWinner(game, 0), moves: countOwnMoves(remoteness, wins) };
  const verdict = chooseVerdict(game, personsSlip, perfectPlay);
  const shortcut = verdict.kind === "slow" ? findShortcut(game, slips[0] ?? cursor) : null;
  return { verdict, slips, corrections, perfectPlay, shortcut };
}

/** How many moves the winner of a finished game made. */
export function countMovesByWinner(game: Game): number {
  return countOwnMoves(game.cursor, findForcedWinner(game) === 0);
}

function chooseVerdict(
  game: Game,
  personsSlip: number | undefined,
  perfectPlay: Review["perfectPlay"],
): Verdict {
  const winner = findForcedWinner(game);
  if (personsSlip !== undefined && !isVisitor(game.setup, winner)) {
    return { kind: "slip", index: personsSlip };
  }
  if (isComputer(game.setup, winner)) return { kind: "unwinnable" };
  if (perfectPlay?.winner !== winner) return { kind: "won" };
  const [fewest, made] = [perfectPlay.moves, countMovesByWinner(game)];
  if (made > fewest) return { kind: "slow", fewest };
  return { kind: made === fewest && made > 0 ? "fast" : "won" };
}

function findImprovement(game: Game, index: number): Improvement | null {
  const best = suggestMove(game, index);
  return best && { ...best, index };
}

/** Looks at the winner's moves before the move at `end`. */
function findShortcut(game: Game, end: number): Improvement | null {
  const getRemoteness = (count: number) =>
    analyze(getPiles(game, count), game.setup.rules).remoteness ?? 0;
  for (let index: number = findForcedWinner(game); index < end; index += 2) {
    if (getRemoteness(index + 1) >= getRemoteness(index)) return findImprovement(game, index);
  }
  return null;
}

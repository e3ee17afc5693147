/**
 * A variant of the game. A move subtracts a divisor x of a pile n with `minDivisor` ≤ x < n.
 *
 * Every function throws a `TypeError` for a wrong type, an unknown option or an unknown level, and
 * a `RangeError` for a number that is not whole or is outside its limits. See `Refusal`.
 */
export interface Rules {
  /** The smallest divisor that may be subtracted. The default is 1. */
  minDivisor?: number | undefined;
  /** Whether the player who cannot move wins instead of losing. The default is false. */
  misere?: boolean | undefined;
}

/** One pile, or up to `limits.maxPiles` of them. `[n]` gives the same answers as `n`. */
export type Position = number | readonly number[];

/**
 * `easy` is close to random, `medium` makes some mistakes, and `perfect` makes none. `medium` plays
 * endings of up to five moves perfectly, but only where the remoteness is known.
 */
export type Level = "easy" | "medium" | "perfect";

/** A move to play. With one pile, the number to subtract is enough. With several, name the pile. */
export type MoveInput = number | { pile?: number | undefined; subtract: number };

/** A legal move. */
export interface LegalMove {
  /** The index of the pile, 0 for a single one. */
  pile: number;
  /** The divisor that the move subtracts. */
  subtract: number;
  /** What that pile holds afterwards. */
  leaves: number;
}

/** A legal move, and how the game stands after it. */
export interface Move extends LegalMove {
  /** Whether whoever makes this move can force a win. */
  wins: boolean;
  /** The remoteness after the move; null whenever the remoteness before it is null. */
  remoteness: number | null;
}

/** All that is known about a position. */
export interface Analysis {
  /** Whether the player to move can force a win. */
  wins: boolean;
  /**
   * How many more moves the game lasts if the winner hurries and the loser delays, counting both
   * players' moves. It is null if the piles that have a move multiply to more than `limits.maxSolved`.
   */
  remoteness: number | null;
  /** The Sprague-Grundy value, the XOR over the piles; null under `misere` and where unknown. */
  grundy: number | null;
  /** Every legal move, by pile, then by rising `subtract`. */
  moves: Move[];
}

/** What a refused call throws. `code` tells the kinds apart, so no message needs to be parsed. */
export type Refusal =
  | (TypeError & {
      code: "INVALID_TYPE";
      /** Such as "n", "position[1]", "move.pile" or "level". */
      argument: string;
    })
  | (RangeError & {
      /** A number is not whole, or is past a limit. */
      code: "OUT_OF_RANGE";
      /** Such as "n", "position[1]", "position.length" or "minDivisor". */
      argument: string;
      /** The least value allowed. */
      min: number;
      /** The greatest value allowed, which for a bigint is Infinity. */
      max: number;
    })
  | (RangeError & {
      /** Why a move is illegal. */
      code: "NOT_A_DIVISOR" | "WHOLE_PILE" | "BELOW_MIN_DIVISOR";
      /** What the move subtracts. */
      subtract: number;
      /** What the pile holds. */
      size: number;
      /** Only from `Game.from`: the move's place, such as "saved.moves[2]". */
      argument?: string;
    })
  | (RangeError & {
      /** The winner is not known, or `grundyTable` was asked for under `misere`. */
      code: "UNSOLVED" | "NO_GRUNDY_VALUES";
    });

/**
 * Whether the player to move can force a win from one pile. Under the classic rules this takes
 * constant time, and `n` may be a bigint of any size. Under other rules it is `isWinning(n, rules)`.
 * A number in place of `rules` is ignored, so that `[1, 2, 3].map(divisorGame)` works.
 */
export function divisorGame(n: number, rules?: Rules | number): boolean;
/** Whether the player to move can force a win from one pile. A bigint is only for the classic rules. */
export function divisorGame(
  n: number | bigint,
  rules?: { minDivisor?: 1 | undefined; misere?: false | undefined } | number,
): boolean;

/**
 * For each position up to `n` (at most `limits.maxTable`), 1 if the player to move wins and 0 if
 * not. Entry 0 is unused and 0.
 */
export function winTable(n: number, rules?: Rules): Uint8Array;

/** Like `winTable`, with the remoteness of each position. */
export function remotenessTable(n: number, rules?: Rules): Uint16Array;

/**
 * Like `winTable`, with the Sprague-Grundy value of each position.
 * @throws {RangeError} under `misere`, which has none.
 */
export function grundyTable(n: number, rules?: Rules): Uint16Array;

/**
 * Whether the player to move can force a win.
 * @throws {RangeError} `UNSOLVED` for a pile above `limits.maxSolved` when `minDivisor` is above
 * `limits.maxTheoremDivisor`, and under `misere` for several piles whose product is above
 * `limits.maxSolved`. Piles with no move are not counted. If a position is answered, so is every
 * later position of that game.
 */
export function isWinning(position: Position, rules?: Rules): boolean;

/** The divisors that may be subtracted from `n`, smallest first. */
export function legalMoves(n: number, rules?: Rules): number[];

/**
 * Who wins and how soon, from the position and after each of its moves.
 * @throws {RangeError} where `isWinning` does.
 */
export function analyze(position: Position, rules?: Rules): Analysis;

/**
 * The position after a move, as a new value.
 * @throws {RangeError} for an illegal move, such as "5 does not divide 12".
 */
export function applyMove<P extends Position>(
  position: P,
  move: MoveInput,
  rules?: Rules,
): P extends number ? number : number[];

/**
 * The computer's move, or null when there is none. The default level, `perfect`, wins in the fewest
 * moves or, if it cannot win, makes the game as long as it can. The other levels use chance. Give
 * them a `seed`, a whole number from 0, to get the same move every time.
 * @throws {RangeError} where `isWinning` does, at every level.
 */
export function computerMove(
  position: Position,
  options?: Rules & { level?: Level | undefined; seed?: number | undefined },
): Move | null;

/** What `game.toJSON()` returns. Every later release can read it. */
export interface SavedGame {
  version: 1;
  /** The piles before the first move. */
  start: number[];
  rules: { minDivisor: number; misere: boolean };
  moves: { pile: number; subtract: number }[];
}

/** A game in progress, of any size and under any rules. Every array or object it returns is a copy. */
export class Game {
  constructor(position: Position, rules?: Rules);
  /**
   * Copies a game, or restores a saved one, by playing its moves again.
   * @throws {Refusal} if the data is damaged or a move is illegal.
   */
  static from(source: Game | SavedGame): Game;
  /** The piles now. It is an array even when there is one pile. */
  get position(): number[];
  /** The rules, with the defaults filled in. */
  get rules(): { minDivisor: number; misere: boolean };
  /** The moves played so far. */
  get history(): LegalMove[];
  /** Whose turn it is: 0 for the player who started, or 1. */
  get turn(): 0 | 1;
  /** Who has won: 0 for the player who started, or 1. It is null while the game goes on. */
  get winner(): 0 | 1 | null;
  /** Every legal move, by pile, then by rising `subtract`. */
  moves(): LegalMove[];
  /**
   * Plays a move and returns it. You can pass the result of `computerMove` straight in.
   * @throws {Refusal} for an illegal move, or for the null that `computerMove` returns when the
   * game is over. The game does not change.
   */
  play(move: MoveInput | null): LegalMove;
  /** Takes back the last move and returns it, or returns null if no move was played. */
  undo(): LegalMove | null;
  /** The game as plain data, for `Game.from`. `JSON.stringify(game)` calls this. */
  toJSON(): SavedGame;
}

/** How large an input may be. A later release may raise any of these. */
export const limits: Readonly<{
  /** The largest pile: 2^53 − 1. */
  maxPile: number;
  /** The most piles in a position: 16. */
  maxPiles: number;
  /** The largest `n` of a table: 10,000,000. */
  maxTable: number;
  /** The largest product of piles that is solved move by move: 1,000,000. */
  maxSolved: number;
  /** The largest `minDivisor` for which a theorem answers a pile of any size: 20. */
  maxTheoremDivisor: number;
}>;

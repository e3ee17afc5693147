// A game in progress. It keeps the moves, and asks the engine what is legal and who has won.
import * as engine from "#glue";
import { checkMove, checkOptions, checkPiles, checkSavedGame, SAVED_VERSION } from "./arguments.js";
import { blameArgument } from "./refusals.js";

/** @import { Game as DeclaredGame, LegalMove, MoveInput, Position, Rules, SavedGame } from "divisor-game" */

/**
 * One position of a game, with the move that led to it and the step before that move.
 * @typedef {{ piles: number[], turn: 0 | 1, last: { move: LegalMove, before: Step } | null }} Step
 */

/** @type {(player: 0 | 1) => 0 | 1} */
const getOpponent = (player) => (player === 0 ? 1 : 0);

/**
 * Throws if the move is illegal.
 * @type {(before: Step, move: { pile: number, subtract: number }, rules: SavedGame["rules"]) => Step}
 */
function takeStep(before, { pile, subtract }, { minDivisor, misere }) {
  const piles = engine.applyMove(before.piles, pile, subtract, minDivisor, misere);
  const move = { pile, subtract, leaves: /** @type {number} */ (piles[pile]) };
  return { piles, turn: getOpponent(before.turn), last: { move, before } };
}

/**
 * A move replaces `_step`, and nothing inside a field ever changes. So copies can share the fields.
 * They are not `#private`, because Vue wraps its state in proxies, which cannot read those.
 * @implements {DeclaredGame}
 */
export class Game {
  /**
   * @param {Position} position
   * @param {Rules} [rules]
   */
  constructor(position, rules) {
    this._start = checkPiles(position);
    const { minDivisor, misere } = checkOptions(rules);
    this._rules = { minDivisor, misere };
    /** @type {Step} */
    this._step = { piles: this._start, turn: 0, last: null };
  }

  /** @param {SavedGame | DeclaredGame} source */
  static from(source) {
    // Not `instanceof`: `import` and `require` each load a class of their own.
    const original = /** @type {Partial<DeclaredGame> | null} */ (source);
    const saved = typeof original?.toJSON === "function" ? original.toJSON() : source;
    const { start, rules, moves } = checkSavedGame(saved);
    const game = new this(start, rules);
    for (const [index, given] of moves.entries()) {
      const name = `saved.moves[${index}]`;
      const move = checkMove(given, start.length, name);
      try {
        game._step = takeStep(game._step, move, game._rules);
      } catch (illegal) {
        throw blameArgument(/** @type {RangeError} */ (illegal), name);
      }
    }
    return game;
  }

  get position() {
    return [...this._step.piles];
  }

  get rules() {
    return { ...this._rules };
  }

  get history() {
    const moves = [];
    for (let { last } = this._step; last; last = last.before.last) moves.push({ ...last.move });
    return moves.reverse();
  }

  get turn() {
    return this._step.turn;
  }

  get winner() {
    const { minDivisor, misere } = this._rules;
    const hasMoverWon = engine.hasMoverWon(this._step.piles, minDivisor, misere);
    if (hasMoverWon === undefined) return null;
    return hasMoverWon ? this.turn : getOpponent(this.turn);
  }

  moves() {
    const { minDivisor, misere } = this._rules;
    return this.position.flatMap((size, pile) =>
      engine
        .legalMoves(size, minDivisor, misere)
        .map((subtract) => ({ pile, subtract, leaves: size - subtract })),
    );
  }

  /** @param {MoveInput | null} move */
  play(move) {
    const checked = checkMove(move, this._start.length);
    this._step = takeStep(this._step, checked, this._rules);
    return { ...checked, leaves: /** @type {number} */ (this._step.piles[checked.pile]) };
  }

  undo() {
    const { last } = this._step;
    if (!last) return null;
    this._step = last.before;
    return { ...last.move };
  }

  /** @returns {SavedGame} */
  toJSON() {
    const moves = this.history.map(({ pile, subtract }) => ({ pile, subtract }));
    // Not `this.rules`, because Vue wraps what a getter returns in a proxy.
    return { version: SAVED_VERSION, start: [...this._start], rules: { ...this._rules }, moves };
  }
}

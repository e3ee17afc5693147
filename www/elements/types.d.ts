// The types of `divisor-game/elements`. The build also makes custom-elements.json and the reference
// in embed.html from the comments here.
import type { MoveInput } from "divisor-game";

/** 0 is the player who started, and 1 is the other. */
export type Player = 0 | 1;

export interface DivisorChangeDetail {
  /** `move` is a move by either player. `restart` is Play again or `restart()`. */
  cause: "move" | "undo" | "redo" | "restart";
  /** The board's `played`. Save this to restore the game later. */
  played: string;
  /** The piles now. */
  position: number[];
  /** Who has won, or null while the game goes on. */
  winner: Player | null;
}

export interface DivisorMoveDetail {
  player: Player;
  /** The index of the pile, 0 for a single one. */
  pile: number;
  subtract: number;
  /** The piles after the move. */
  position: number[];
}

export interface DivisorEndDetail {
  winner: Player;
}

/**
 * What both elements have. Setting an attribute's property to null removes the attribute.
 * @cssprop --divisor-color-scheme - `light` or `dark` keeps one look. The default follows the reader.
 * @cssprop --divisor-surface - The card's background. If you set it, set `--divisor-text` too.
 * @cssprop --divisor-text - The text on the card.
 * @cssprop --divisor-win - The background of a winning cell, and the shading of Grundy values.
 * @cssprop --divisor-accent - The tools under the board.
 * @cssprop --divisor-board - The board. If you set it, set `--divisor-chalk` too.
 * @cssprop --divisor-chalk - The writing and the counters on the board.
 * @cssprop --divisor-highlight - Whose turn it is, a hint, and Play again.
 * @cssprop --divisor-frame - The board's frame.
 * @cssprop --divisor-font - The typeface.
 * @cssprop --divisor-chalk-font - The typeface of the board and of headings.
 * @cssprop --divisor-font-size - The size of text. Every other size follows it.
 */
declare class DivisorElement extends HTMLElement {
  /**
   * The smallest divisor that may be subtracted.
   * @attr
   * @default 1
   */
  get min(): string | null;
  set min(value: number | string | null | undefined);
  /**
   * Makes the player who cannot move the winner. It needs no value.
   * @attr
   */
  misere: boolean;
}

/**
 * The Divisor Game, against the computer or a friend.
 * @tag divisor-board
 * @fires {CustomEvent<DivisorChangeDetail>} divisor-change - After a move, Undo, Redo or a restart. Its detail is `{ cause, played, position, winner }`.
 * @fires {CustomEvent<DivisorMoveDetail>} divisor-move - A move was made or redone. Its detail is `{ player, pile, subtract, position }`.
 * @fires {CustomEvent<DivisorEndDetail>} divisor-end - That move ended the game. Its detail is `{ winner }`.
 * @csspart again - The Play again button of a finished game.
 */
declare class DivisorBoardElement extends DivisorElement {
  /**
   * The starting number, or up to four piles: `12,18,7`.
   * @attr
   * @default 20
   */
  get n(): string | null;
  set n(value: number | readonly number[] | string | null | undefined);
  /**
   * Who the visitor plays: the computer at `easy`, `medium` or `perfect`, or a `friend`.
   * @attr
   * @default perfect
   */
  opponent: "easy" | "medium" | "perfect" | "friend" | null;
  /**
   * Who starts against the computer: `you` or `computer`.
   * @attr
   * @default you
   */
  first: "you" | "computer" | null;
  /**
   * The opening: moves that are already made when a game begins. Write `5,3`, or with several
   * piles `2:5,1:4`, where `2:5` takes 5 from the second pile.
   * @attr
   */
  get moves(): string | null;
  set moves(value: readonly (number | string)[] | string | null | undefined);
  /**
   * Shows on each move who would then win. It needs no value.
   * @attr
   */
  coach: boolean;
  /**
   * The tools to offer, separated by spaces. `undo` includes Redo.
   * @attr
   * @default undo hint coach
   */
  controls: string | null;
  /**
   * All the moves so far, written like `moves`. To restore a saved game, set this after `n` and the
   * rules. Null or an empty string goes back to the opening. If a move is illegal or cannot be read,
   * the board keeps its game and shows why.
   */
  get played(): string;
  set played(value: string | null | undefined);
  /** The piles now. */
  readonly position: number[];
  /** The rules, as the package's functions take them. */
  readonly rules: { minDivisor: number; misere: boolean };
  /** Whose turn it is: 0 for the player who started, or 1. */
  readonly turn: Player;
  /** Who has won, or null while the game goes on. */
  readonly winner: Player | null;
  /** Whether `undo()` would change the game. */
  readonly canUndo: boolean;
  /** Whether `redo()` would change the game. */
  readonly canRedo: boolean;
  /** Plays a move for the person whose turn it is. Throws if the move cannot be made. */
  play(move: MoveInput | null): void;
  /** Does what the Undo button does. */
  undo(): void;
  /** Does what the Redo button does. */
  redo(): void;
  /** Goes back to the opening. */
  restart(): void;
}

/**
 * Shows who wins the Divisor Game from every number.
 * @tag divisor-table
 */
declare class DivisorTableElement extends DivisorElement {
  /**
   * The last number in the table, up to 1,000,000.
   * @attr
   */
  get to(): string | null;
  set to(value: number | string | null | undefined);
  /**
   * How many columns, up to 100. The default suits the width.
   * @attr
   */
  get columns(): string | null;
  set columns(value: number | string | null | undefined);
  /**
   * What the cells show: `wins`, `remoteness` or `grundy`.
   * @attr
   * @default wins
   */
  show: "wins" | "remoteness" | "grundy" | null;
  /**
   * The id of a board. The table then follows that board's rules and game.
   * @attr
   */
  for: string | null;
  /** The same as `for`. */
  htmlFor: string | null;
}

export type { DivisorBoardElement, DivisorTableElement };

declare global {
  interface HTMLElementTagNameMap {
    "divisor-board": DivisorBoardElement;
    "divisor-table": DivisorTableElement;
  }

  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap {
    "divisor-change": CustomEvent<DivisorChangeDetail>;
    "divisor-move": CustomEvent<DivisorMoveDetail>;
    "divisor-end": CustomEvent<DivisorEndDetail>;
  }
}

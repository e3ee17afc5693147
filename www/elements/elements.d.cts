/** 0 is whoever started. */
export type Player = 0 | 1;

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

/** The properties that set the rules. Setting any property to null removes its attribute. */
interface RuleProperties {
  /** The smallest divisor that may be subtracted. The default is 1. */
  get min(): string | null;
  set min(value: number | string | null | undefined);
  /** Whether the player who cannot move wins. */
  misere: boolean;
}

/** `<divisor-board>`: a game against the computer or a friend. */
export interface DivisorBoardElement extends HTMLElement, RuleProperties {
  /** The starting number, or up to four piles. The default is 20. */
  get n(): string | null;
  set n(value: number | readonly number[] | string | null | undefined);
  /** The default is `perfect`. */
  opponent: "easy" | "medium" | "perfect" | "friend" | null;
  /** Who starts against the computer. The default is `you`. */
  first: "you" | "computer" | null;
  /** Moves to make from the start: "5,3", or with several piles "2:5,1:4". */
  get moves(): string | null;
  set moves(value: readonly (number | string)[] | string | null | undefined);
  /** Whether each move shows who then wins. */
  coach: boolean;
  /** The piles as they stand. */
  readonly position: number[];
  /** Goes back to the game that the attributes describe. */
  restart(): void;
}

/** `<divisor-table>`: who wins from every number. */
export interface DivisorTableElement extends HTMLElement, RuleProperties {
  /** The last position, up to 1,000,000. */
  get to(): string | null;
  set to(value: number | string | null | undefined);
  /** How many columns, up to 100. The default suits the width. */
  get columns(): string | null;
  set columns(value: number | string | null | undefined);
  /** The default is `wins`. */
  show: "wins" | "remoteness" | "grundy" | null;
  /** The id of a board whose rules and game the table follows. */
  for: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "divisor-board": DivisorBoardElement;
    "divisor-table": DivisorTableElement;
  }

  // They bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap {
    "divisor-move": CustomEvent<DivisorMoveDetail>;
    "divisor-end": CustomEvent<DivisorEndDetail>;
  }
}

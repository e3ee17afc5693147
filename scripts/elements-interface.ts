// The elements' interface, from which the build writes their types, their manifest and the reference
// in embed.html. Values, defaults and event names repeat the code's, and tests/package compares them.
import {
  type AttributeName,
  BOARD_ATTRIBUTES,
  TABLE_ATTRIBUTES,
} from "../www/elements/attributes.ts";

export * from "../www/elements/attributes.ts";

interface Attribute {
  about: string;
  default?: string;
  /** Every value that it can have. */
  words?: readonly string[];
  /** The types that its property takes besides text. */
  takes?: string;
}

export const ATTRIBUTES: Record<AttributeName, Attribute> = {
  n: {
    about: "The starting number, or up to four piles: `12,18,7`.",
    default: "20",
    takes: "number | readonly number[]",
  },
  opponent: {
    about: "Who the visitor plays.",
    default: "perfect",
    words: ["easy", "medium", "perfect", "friend"],
  },
  first: { about: "Who starts against the computer.", default: "you", words: ["you", "computer"] },
  min: { about: "The smallest divisor that may be subtracted.", default: "1", takes: "number" },
  misere: { about: "Whoever cannot move wins." },
  moves: {
    about: "Moves to make from the start: `5,3`, or with several piles `2:5,1:4`.",
    takes: "readonly (number | string)[]",
  },
  coach: { about: "Each move shows who then wins." },
  controls: {
    about: "The tools to offer, separated by spaces. `undo` covers Redo. Play again always stays.",
    default: "undo hint coach",
  },
  to: { about: "The last position, up to 1,000,000.", takes: "number" },
  columns: { about: "How many columns, up to 100. The default suits the width.", takes: "number" },
  show: { about: "What the cells hold.", default: "wins", words: ["wins", "remoteness", "grundy"] },
  for: { about: "The id of a board whose rules and game the table follows." },
};

export const ELEMENTS = [
  {
    tag: "divisor-board",
    name: "DivisorBoardElement",
    about: "The Divisor Game, against the computer or a friend.",
    attributes: BOARD_ATTRIBUTES,
    // These are read-only.
    fields: [
      { name: "position", type: "number[]", about: "The piles as they stand." },
      { name: "played", type: "string", about: "The moves so far, as `moves` takes them." },
      { name: "winner", type: "Player | null", about: "Who has won, or null until the end." },
    ],
    methods: [
      {
        name: "play",
        parameters: [{ name: "move", type: "{ pile?: number | undefined; subtract: number }" }],
        about: "Makes the move of the person whose turn it is. Throws if it cannot be made.",
      },
      {
        name: "restart",
        parameters: [],
        about: "Goes back to the game that the attributes describe.",
      },
    ],
    // Each `detail` is a type in details.d.ts.
    events: [
      {
        name: "divisor-change",
        detail: "DivisorChangeDetail",
        about: "A move, Undo, Redo or a restart: `{ cause, played, position, winner }`.",
      },
      {
        name: "divisor-move",
        detail: "DivisorMoveDetail",
        about: "A move was made or redone: `{ player, pile, subtract, position }`.",
      },
      {
        name: "divisor-end",
        detail: "DivisorEndDetail",
        about: "That move ended the game: `{ winner }`.",
      },
    ],
    cssParts: [{ name: "again", description: "The Play again button of a finished game." }],
  },
  {
    tag: "divisor-table",
    name: "DivisorTableElement",
    about: "Who wins the Divisor Game from every number.",
    attributes: TABLE_ATTRIBUTES,
    fields: [],
    methods: [],
    events: [],
    cssParts: [],
  },
];

/** Both elements take these, from themselves or from any ancestor. */
export const CSS_PROPERTIES = {
  "--divisor-color-scheme": "`light` or `dark` keeps one look. The default follows the reader.",
  "--divisor-surface": "The card's background. Set it with the text.",
  "--divisor-text": "The text on the card.",
  "--divisor-win": "A winning cell's background, and the shading of Grundy values.",
  "--divisor-accent": "The tools under the board.",
  "--divisor-board": "The board. Set it with the chalk.",
  "--divisor-chalk": "The writing and counters on the board.",
  "--divisor-highlight": "The turn, a hint and Play again, on the board.",
  "--divisor-frame": "The board's frame.",
  "--divisor-font": "The typeface.",
  "--divisor-chalk-font": "The typeface of the board and of headings.",
  "--divisor-font-size": "The size of text, which every other size follows.",
};

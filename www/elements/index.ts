// `import "divisor-game/elements"`. It does nothing on a server, or if it has run before.

import { keepTextTranslatable } from "../controls/translatable.ts";
import { type Language, setLanguage } from "../words/language.ts";
import { BOARD_ATTRIBUTES, TABLE_ATTRIBUTES } from "./attributes.ts";
import { defineElement } from "./base-element.tsx";
import { DivisorBoard } from "./divisor-board.tsx";
import { DivisorTable } from "./divisor-table.tsx";

/** Filled in by the build. */
declare const ENGLISH: Language;

if (globalThis.customElements && !customElements.get("divisor-board")) {
  setLanguage(ENGLISH);
  keepTextTranslatable();
  defineElement("divisor-board", DivisorBoard, BOARD_ATTRIBUTES);
  defineElement("divisor-table", DivisorTable, TABLE_ATTRIBUTES);
}

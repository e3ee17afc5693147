// `import "divisor-game/elements"`. It does nothing on a server, or if it has run before.

import { keepTextTranslatable } from "../controls/translatable.ts";
import { BOARD_ATTRIBUTES, TABLE_ATTRIBUTES } from "./attributes.ts";
import { defineElement } from "./base-element.tsx";
import { DivisorBoard } from "./divisor-board.tsx";
import { DivisorTable } from "./divisor-table.tsx";
import { keepLanguagesApart } from "./languages.ts";

if (globalThis.customElements && !customElements.get("divisor-board")) {
  keepTextTranslatable();
  keepLanguagesApart();
  defineElement("divisor-board", DivisorBoard, BOARD_ATTRIBUTES);
  defineElement("divisor-table", DivisorTable, TABLE_ATTRIBUTES);
}

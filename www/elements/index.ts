// `import "divisor-game/elements"`. It does nothing on a server, or the second time.
import { keepTextTranslatable } from "../controls/translatable.ts";
import { BOARD_ATTRIBUTES, TABLE_ATTRIBUTES } from "./attributes.ts";
import { DivisorBoard } from "./divisor-board.tsx";
import { DivisorTable } from "./divisor-table.tsx";
import { define } from "./guest.tsx";

if (globalThis.customElements && !customElements.get("divisor-board")) {
  keepTextTranslatable();
  define("divisor-board", DivisorBoard, BOARD_ATTRIBUTES);
  define("divisor-table", DivisorTable, TABLE_ATTRIBUTES);
}

// `import "divisor-game/elements"`. It does nothing on a server, or the second time.
import { DivisorBoard } from "./divisor-board.tsx";
import { DivisorTable } from "./divisor-table.tsx";
import { define } from "./guest.tsx";

if (globalThis.customElements && !customElements.get("divisor-board")) {
  define("divisor-board", DivisorBoard);
  define("divisor-table", DivisorTable);
}

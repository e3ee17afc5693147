import { counted } from "../game/words.ts";
import { savedSheets } from "./saved.ts";
import { sheetKey, sheetName } from "./sheet.ts";
import { sheetOf, type WorksheetProps } from "./state.ts";

/** The way back to marks that were made under other rules, or in another range. */
export function OtherSheets({ state, records }: WorksheetProps) {
  const links = savedSheets(records).flatMap(({ sheet, attempts }) => {
    const count = Object.keys(attempts.current.marks).length;
    if (count === 0 || sheetKey(sheet) === sheetKey(sheetOf(state))) return [];
    const name = `${sheetName(sheet)}: ${counted(count, "mark")}`;
    return (
      <a key={name} class="link" href={`#answers=hidden&${sheetKey(sheet)}`}>
        {name}
      </a>
    );
  });
  return links.length > 0 ? <div>Your other worksheets: {links}</div> : null;
}

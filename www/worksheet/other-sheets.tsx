import { counted } from "../game/words.ts";
import { MARKS } from "./marks.ts";
import { sheetKey, sheetName, sheetWithKey } from "./sheet.ts";
import { sheetOf, type WorksheetProps } from "./state.ts";

/** The way back to marks that were made under other rules, or in another range. */
export function OtherSheets({ state, records }: WorksheetProps) {
  const others = Object.entries(records.all(MARKS)).flatMap(([key, marks]) => {
    const sheet = sheetWithKey(key);
    if (!sheet || key === sheetKey(sheetOf(state))) return [];
    return {
      href: `#answers=hidden&${sheetKey(sheet)}`,
      name: `${sheetName(sheet)}: ${counted(Object.keys(marks).length, "mark")}`,
    };
  });
  if (others.length === 0) return null;
  return (
    <div class="other-sheets">
      <h3>Your other worksheets</h3>
      {others.map(({ href, name }) => (
        <a key={name} href={href}>
          {name}
        </a>
      ))}
    </div>
  );
}

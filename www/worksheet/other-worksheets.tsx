import { writeFields } from "../game/fields.ts";
import { say } from "../words/say.ts";
import { listWorksheets } from "./class-list.ts";
import { getWorksheet, type WorksheetProps } from "./state.ts";
import { getWorksheetKey, nameWorksheet, writeWorksheet } from "./worksheet.ts";

/** The way back to sheets that have other rules, another range or another class. */
export function OtherWorksheets({ state, records }: WorksheetProps) {
  const shownKey = getWorksheetKey(getWorksheet(state));
  const links = listWorksheets(records).flatMap(({ key, worksheet, sheets: { length: count } }) => {
    if (count === 0 || key === shownKey) return [];
    const fields = writeFields({ answers: "hidden", ...writeWorksheet(worksheet) });
    return (
      <a key={key} class="link" href={`#${fields}`}>
        {say("worksheet-other-worksheet", { worksheet: nameWorksheet(worksheet), count })}
      </a>
    );
  });
  if (links.length === 0) return null;
  return (
    <div class="other-worksheets">
      <p class="note">{say("worksheet-other-worksheets")}</p>
      {links}
    </div>
  );
}

import { winTable } from "divisor-game";
import { useMemo } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { DownloadButton } from "../browser/download-button.tsx";
import { makeLink } from "../browser/links.ts";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { formatCount } from "../game/words.ts";
import { formatList } from "../words/format.ts";
import type { ClassList } from "../worksheet/class-list.ts";
import { gradeMarks, listBlanks } from "../worksheet/marks.ts";
import { Name } from "../worksheet/name.tsx";
import { type Result, scoreResult } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";
import { isBegun, type Sheet, sortByName, tidyName } from "../worksheet/sheet.ts";
import { nameWorksheet, type Worksheet } from "../worksheet/worksheet.ts";
import { writeClassCsv } from "./class-csv.ts";

const MOST_NUMBERS_SHOWN = 8;

interface Props {
  worksheet: Worksheet;
  list: ClassList | undefined;
  /** This worksheet's sheets on the device. */
  sheets: Sheet[];
  onErase: () => void;
}

/** One worksheet's results. */
export function ClassTable({ worksheet, list, sheets, onErase }: Props) {
  const codes = Object.values(list ?? {});
  // Memoised, because there can be 2,000 rows.
  const [results, table] = useMemo(() => {
    const results = sortByName(codes.flatMap((code) => readResult(code) ?? []));
    return [results, results.length > 0 && drawTable(worksheet, results, list ?? {})] as const;
  }, [list]);
  const open = sortByName(sheets.filter((sheet) => isBegun(sheet) && !sheet.isClosed));
  return (
    <section class="card stack close" aria-labelledby="class-title">
      <h2 id="class-title">{`${nameWorksheet(worksheet)}: ${formatCount(results.length, "pupil")}`}</h2>
      {open.length > 0 && (
        <p class="problem">
          <span>{`${formatCount(open.length, "sheet")} begun but not handed in: `}</span>
          <bdi>{formatList(open.map(describeOwner))}</bdi>.
        </p>
      )}
      {table}
      <div class="row">
        <DownloadButton
          label="Download CSV"
          file={() => writeClassCsv(worksheet, results)}
          advice="Press Copy these results, and paste them into Results in a tab of its own."
        />
        <CopyButton
          class="quiet"
          label="Copy these results"
          text={() => codes.map((result) => makeLink({ result })).join("\n")}
        />
        <ConfirmButton
          class="quiet"
          label="Erase these results"
          question="Erase these results?"
          consequence="This erases the worksheet’s results from this device, and every pupil’s sheet of it, handed in or not. You cannot undo it."
          yes="Erase them"
          onConfirm={onErase}
        />
      </div>
    </section>
  );
}

function describeOwner({ name, handIns }: Sheet): string {
  return (tidyName(name) || "one with no name") + (handIns > 0 ? " (reopened after Hand in)" : "");
}

function drawTable({ last, rules }: Worksheet, results: Result[], list: ClassList) {
  const wins = winTable(last, rules);
  const rows = results.map((result) => {
    const { first, now } = scoreResult(result, wins);
    return (
      <tr key={result.id}>
        <th scope="row">
          <a class="link" href={`#result=${list[result.id]}`}>
            <Name of={result} />
          </a>
          {result.sawKey && <span class="saw-key">saw the key</span>}
        </th>
        <td>{first}</td>
        <td>{now}</td>
      </tr>
    );
  });
  return (
    <>
      <CommonMistakes
        how="wrong"
        numbers={results.flatMap(({ first }) => gradeMarks(first, wins).wrong)}
      />
      <CommonMistakes
        how="blank"
        numbers={results.flatMap(({ first }) => listBlanks(first, last))}
      />
      <table aria-label="Class results">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">First try</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
      <p class="note">The first-try score counts a pupil’s answers before they were checked.</p>
    </>
  );
}

/** `numbers` holds a number once for each pupil who had it wrong, or blank. */
function CommonMistakes({ how, numbers }: { how: "wrong" | "blank"; numbers: number[] }) {
  const pupils = new Map<number, number>();
  for (const n of numbers) pupils.set(n, (pupils.get(n) ?? 0) + 1);
  const commonest = [...pupils].sort(([m, a], [n, b]) => b - a || m - n);
  if (numbers.length === 0) return <p class="note">{`No number was ${how} at the first try.`}</p>;
  return (
    <>
      <p id={how} class="note">{`Most often ${how} at the first try`}</p>
      <ol class={`commonest ${how}`} aria-labelledby={how}>
        {commonest.slice(0, MOST_NUMBERS_SHOWN).map(([n, count]) => (
          <li key={`${n} ${count}`} class="tile">
            <b>{n}</b> <small>{formatCount(count, "pupil")}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

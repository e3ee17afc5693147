import { winTable } from "divisor-game";
import { useMemo } from "preact/hooks";
import { DownloadButton } from "../browser/download-button.tsx";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { formatNumber } from "../words/format.ts";
import { getLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { ClassList } from "../worksheet/class-list.ts";
import { gradeMarks, listBlanks } from "../worksheet/marks.ts";
import { Name } from "../worksheet/name.tsx";
import { sortByName } from "../worksheet/names.ts";
import { type Result, scoreResult } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";
import { SawKey } from "../worksheet/scores.tsx";
import { nameWorksheet, type Worksheet } from "../worksheet/worksheet.ts";
import { writeClassCsv } from "./class-csv.ts";
import { type ListProps, Unfinished } from "./unfinished.tsx";

const MOST_NUMBERS_SHOWN = 8;

/** One class's results for one worksheet. */
export function ClassTable(props: ListProps & { onErased: () => void }) {
  const { worksheet, list, dispatch, onErased } = props;
  function erase() {
    dispatch({ type: "erase", worksheet });
    onErased();
  }
  // Memoised, because there can be 2,000 rows.
  const [results, table] = useMemo(() => {
    const results = sortByName(Object.values(list ?? {}).flatMap((code) => readResult(code) ?? []));
    return [results, results.length > 0 && drawTable(worksheet, results, list ?? {})] as const;
  }, [list, getLanguage()]);
  return (
    <section class="card stack close" aria-labelledby="class-title" tabIndex={-1}>
      <h2 id="class-title">
        {say("results-list-title", { worksheet: nameWorksheet(worksheet), count: results.length })}
      </h2>
      <Unfinished {...props} />
      {table}
      <div class="row">
        <DownloadButton
          label={say("results-download")}
          file={() => writeClassCsv(worksheet, results)}
          advice={say("results-download-advice")}
        />
        <ConfirmButton
          class="quiet"
          label={say("results-erase")}
          question={say("results-erase-question")}
          consequence={say("results-erase-consequence", { worksheet: nameWorksheet(worksheet) })}
          yes={say("results-erase-yes")}
          onConfirm={erase}
        />
      </div>
    </section>
  );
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
          <SawKey result={result} />
        </th>
        <td>{say("worksheet-score", { right: first, last })}</td>
        <td>{say("worksheet-score", { right: now, last })}</td>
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
      <table aria-label={say("results-table")}>
        <thead>
          <tr>
            <th scope="col">{say("worksheet-name")}</th>
            <th scope="col">{say("worksheet-first-try")}</th>
            <th scope="col">{say("worksheet-now")}</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
      <p class="note">{say("results-first-try-note")}</p>
    </>
  );
}

/** `numbers` holds a number once for each pupil who had it wrong, or blank. */
function CommonMistakes({ how, numbers }: { how: "wrong" | "blank"; numbers: number[] }) {
  const pupils = new Map<number, number>();
  for (const n of numbers) pupils.set(n, (pupils.get(n) ?? 0) + 1);
  const commonest = [...pupils].sort(([m, a], [n, b]) => b - a || m - n);
  if (numbers.length === 0) return <p class="note">{say("results-none-missed", { how })}</p>;
  return (
    <>
      <p id={how} class="note">
        {say("results-most-missed", { how })}
      </p>
      <ol class={`commonest ${how}`} aria-labelledby={how}>
        {commonest.slice(0, MOST_NUMBERS_SHOWN).map(([n, count]) => (
          <li key={`${n} ${count}`} class="tile">
            <b>{formatNumber(n)}</b> <small>{say("results-pupils", { count })}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

import { winTable } from "divisor-game";
import { useMemo } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { DownloadButton } from "../browser/download-button.tsx";
import { linkTo } from "../browser/links.ts";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { counted } from "../game/words.ts";
import { type ClassList, rowKey } from "../worksheet/class-list.ts";
import { blanksIn, graded } from "../worksheet/marks.ts";
import { KEY_WORDS, scoresOf } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";
import { type Sheet, sheetName } from "../worksheet/sheet.ts";
import { classCsv } from "./class-csv.ts";

const MOST_NUMBERS_SHOWN = 8;
interface Props {
  sheet: Sheet;
  list: ClassList;
  onErase: () => void;
}

/** One worksheet's results. */
export function ClassTable({ sheet, list, onErase }: Props) {
  const codes = Object.values(list);
  return useMemo(() => {
    const results = codes.flatMap((code) => readResult(code) ?? []);
    results.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const wins = winTable(sheet.last, sheet.rules);
    const rows = results.map((result) => {
      const code = list[rowKey(result)];
      const { first, now } = scoresOf(result, wins);
      return (
        <tr key={code}>
          <th scope="row">
            <a class="link" href={`#result=${code}`} translate={false}>
              <bdi>{result.name}</bdi>
            </a>
          </th>
          <td>{first}</td>
          <td>{now}</td>
          <td class={result.key}>{KEY_WORDS[result.key]}</td>
        </tr>
      );
    });
    const wrong = results.flatMap(({ first }) => graded(first, wins).wrong);
    const blank = results.flatMap(({ first }) => blanksIn(first, sheet.last));
    const links = () => codes.map((result) => linkTo({ result })).join("\n");
    return (
      <section class="card stack close" aria-labelledby="class-title">
        <h2 id="class-title">{`${sheetName(sheet)}: ${counted(results.length, "pupil")}`}</h2>
        <Commonest how="wrong" numbers={wrong} />
        <Commonest how="blank" numbers={blank} />
        <table aria-label="Class results">
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">First try</th>
              <th scope="col">Now</th>
              <th scope="col">Key</th>
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
        <div class="row">
          <DownloadButton
            label="Download CSV"
            file={() => classCsv(sheet, results)}
            advice="Press Copy these results, and paste them into Results in a tab of its own."
          />
          <CopyButton class="quiet" label="Copy these results" text={links} />
          <ConfirmButton
            class="quiet"
            label="Erase these results"
            question="Erase these results?"
            consequence="This worksheet’s results are erased from this device. Any that were never sent or copied are lost for good."
            yes="Erase them"
            onConfirm={onErase}
          />
        </div>
      </section>
    );
  }, [codes.join()]);
}

/** `numbers` holds a number once for each pupil who had it wrong, or blank. */
function Commonest({ how, numbers }: { how: "wrong" | "blank"; numbers: number[] }) {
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
            <b>{n}</b> <small>{counted(count, "pupil")}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

// The two ways to add many results: a paste, and a tablet's link.
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useProblem } from "../controls/problem.tsx";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { sortByName } from "../worksheet/names.ts";
import type { Result } from "../worksheet/result.ts";
import { getWorksheetKey, nameWorksheet } from "../worksheet/worksheet.ts";
import { findResults } from "./find-results.ts";
import { describeAdded, describeDamage, describeRefusals } from "./report.ts";
import type { ResultsProps } from "./state.ts";
import { judgeResults, type Verdict } from "./verdict.ts";

/** `news` says what came of the last `add`, and `note` is its problems. */
function useAdding({ records, dispatch }: ResultsProps) {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [note, report] = useProblem();
  function add(results: Result[], damage = "") {
    const verdict = judgeResults(results, records);
    if (verdict.kind === "added") dispatch({ type: "add", results });
    setVerdict(verdict);
    report(joinSentences(damage, describeRefusals(verdict)) || null);
    return verdict.kind === "added";
  }
  return { add, note, news: verdict && describeAdded(verdict) };
}

export function PasteField(props: ResultsProps & { onAdded: () => void }) {
  const { add, note, news } = useAdding(props);

  /** Says whether the paste held a result. */
  function paste(text: string, html?: string): boolean {
    const found = findResults(text, html);
    const isAdded = add(found.results, describeDamage(found));
    if (isAdded) props.onAdded();
    return isAdded;
  }

  return (
    <>
      <section class="card stack close collecting" aria-labelledby="results-title">
        <h2 id="results-title">{say("results-title")}</h2>
        <p>{say("results-paste-advice")}</p>
        <label class="field">
          <span>{say("results-paste")}</span>
          <textarea
            rows={2}
            autocomplete="off"
            spellcheck={false}
            // On Tab the browser scrolls only the caret into view, so scroll to the whole field.
            onKeyUp={({ key, currentTarget }) => key === "Tab" && scrollIntoView(currentTarget)}
            // Keep the text out of the field, because laying out a long paste is slow.
            onPaste={(event) => {
              event.preventDefault();
              const { clipboardData } = event;
              paste(clipboardData?.getData("text") ?? "", clipboardData?.getData("text/html"));
            }}
            // Dropped text, and a phone keyboard's own clipboard, fire no paste event.
            onInput={({ currentTarget }) => {
              // One insertion can fire several input events. The first empties the field.
              if (currentTarget.value && paste(currentTarget.value)) currentTarget.value = "";
            }}
          />
        </label>
        <p aria-live="polite">{news || say("results-no-pasting-needed")}</p>
      </section>
      {note}
    </>
  );
}

/** The results in a tablet's link. Opening the link saves nothing. */
export function OfferedResults(props: ResultsProps) {
  const { opened } = props.state;
  const { add, note, news } = useAdding(props);
  const worksheets = new Map(opened.map((result) => [getWorksheetKey(result), result]));
  return (
    <section class="card stack close offered" aria-labelledby="offered-title">
      <h2 id="offered-title">{say("results-offered", { count: opened.length })}</h2>
      {[...worksheets].map(([key, worksheet]) => {
        const results = sortByName(opened.filter((result) => getWorksheetKey(result) === key));
        const names = results.map(({ name }) => name);
        return (
          <p key={key}>
            {say("results-offered-names", { worksheet: nameWorksheet(worksheet), names })}
          </p>
        );
      })}
      <div class="row spread">
        <Button class="primary" onClick={() => add(opened)}>
          {say("results-add-all")}
        </Button>
        <a class="link" href="#screen=results">
          {say("results-see-class")}
        </a>
      </div>
      <p aria-live="polite">{news}</p>
      {note}
    </section>
  );
}

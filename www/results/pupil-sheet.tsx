import { Button } from "../controls/button.tsx";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { compareWithList, getClassList } from "../worksheet/class-list.ts";
import type { Result } from "../worksheet/result.ts";
import { Scores } from "../worksheet/scores.tsx";
import { nameWorksheet } from "../worksheet/worksheet.ts";
import { ResultGrid } from "./result-grid.tsx";
import type { ResultsProps } from "./state.ts";

/** One pupil's result and marks. */
export function PupilSheet({ result, records, dispatch }: ResultsProps & { result: Result }) {
  const comparison = compareWithList(result, getClassList(result, records));
  const add = () => dispatch({ type: "add", results: [result] });
  return (
    <section class="card stack close" aria-labelledby="result-title">
      <h2 id="result-title">{nameWorksheet(result)}</h2>
      <Scores result={result} />
      <div class="row spread">
        <div class="adding" aria-live="polite">
          {comparison === "new" || comparison === "later" ? (
            <Button onClick={add}>{say("results-add")}</Button>
          ) : (
            <p>{say("results-listed", { comparison })}</p>
          )}
        </div>
        <a class="link" href="#screen=results">
          {say("results-see-class")}
        </a>
      </div>
      <ResultGrid result={result} />
      <p class="note">
        {joinSentences(say("results-grid-note"), result.sawKey && say("results-grid-note-key"))}
      </p>
      {comparison === "same" && (
        <ConfirmButton
          class="quiet"
          label={say("results-remove")}
          question={say("results-remove-question")}
          consequence={say("results-remove-consequence")}
          yes={say("results-remove-yes")}
          onConfirm={() => dispatch({ type: "remove", result })}
        />
      )}
    </section>
  );
}

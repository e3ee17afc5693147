import { useMemo } from "preact/hooks";
import { pupilNumber } from "../browser/pupil.ts";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/fields.tsx";
import { problemNote } from "../controls/problem.tsx";
import { reveal } from "../controls/reveal.ts";
import { CLASS_LISTS } from "../worksheet/class-list.ts";
import { sheetName, sheetWithKey } from "../worksheet/sheet.ts";
import { ClassTable } from "./class-table.tsx";
import { findResults } from "./find-results.ts";
import { PupilSheet } from "./pupil-sheet.tsx";
import type { ResultsProps } from "./state.ts";

export function Results(props: ResultsProps) {
  const { opened, problems } = props.state;
  const note = useMemo(() => problems.length > 0 && problemNote(problems.join(" ")), [problems]);
  return (
    <div class="results stack" tabIndex={-1}>
      {opened ? <PupilSheet {...props} result={opened} /> : <Collecting {...props} />}
      {note}
      {!opened && <Lists {...props} />}
    </div>
  );
}

function Collecting({ state, dispatch }: ResultsProps) {
  /** Whether the text held a result. */
  function add(text: string): boolean {
    const finds = findResults(text);
    dispatch({ type: "add", ...finds });
    return finds.results.length > 0;
  }

  return (
    <section class="card stack close collecting" aria-labelledby="results-title">
      <h2 id="results-title">Results</h2>
      <p>Paste whatever holds the pupils’ links: a chat, a spreadsheet’s column, their mails.</p>
      <label class="field">
        <span>Paste results</span>
        <textarea
          rows={2}
          autocomplete="off"
          spellcheck={false}
          // The browser brings only the caret into view.
          onKeyUp={({ key, currentTarget }) => key === "Tab" && reveal(currentTarget)}
          // A long text never enters the field, which would be slow to lay it out.
          onPaste={(event) => {
            event.preventDefault();
            add(event.clipboardData?.getData("text") ?? "");
          }}
          // Dropping text, and a phone keyboard's own clipboard, are no paste.
          onInput={({ currentTarget }) => {
            // One insertion of several lines makes several inputs, and the first empties the field.
            if (currentTarget.value && add(currentTarget.value)) currentTarget.value = "";
          }}
        />
      </label>
      <p aria-live="polite">
        {state.news || "The list stays on this device. A result is the pupil’s word."}
      </p>
    </section>
  );
}

function Lists({ state, records, dispatch }: ResultsProps) {
  const lists = Object.entries(records.all(CLASS_LISTS)).flatMap(([key, list]) => {
    const sheet = sheetWithKey(key);
    return sheet ? { key, sheet, list } : [];
  });
  const shown = lists.find(({ key }) => key === state.listed) ?? lists[0];
  const show = (sheet: string) => dispatch({ type: "list", sheet });
  if (!shown) return null;
  if (pupilNumber(records) > 0 && state.listed === null) {
    return (
      <div class="card row spread">
        <p>Pupils share this device. The class’s marks are for the teacher.</p>
        <Button onClick={() => show(shown.key)}>Show the class’s results</Button>
      </div>
    );
  }
  return (
    <>
      {lists.length > 1 && (
        <Select
          label="Worksheet"
          value={shown.key}
          options={lists.map(({ key }) => key)}
          names={Object.fromEntries(lists.map(({ key, sheet }) => [key, sheetName(sheet)]))}
          onChange={show}
        />
      )}
      <ClassTable {...shown} onErase={() => dispatch({ type: "erase", sheet: shown.key })} />
    </>
  );
}

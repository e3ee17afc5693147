import { useMemo } from "preact/hooks";
import { Select } from "../controls/fields.tsx";
import { Pane } from "../controls/pane.tsx";
import { complaintOf, Problem } from "../controls/problem.tsx";
import { sheetName, sheetWithKey } from "../worksheet/sheet.ts";
import { CLASS_LISTS } from "./class-list.ts";
import { ClassTable } from "./class-table.tsx";
import { findResults } from "./find-results.ts";
import { PupilSheet } from "./pupil-sheet.tsx";
import type { ResultsProps } from "./state.ts";

export function Results(props: ResultsProps) {
  const { opened } = props.state;
  return (
    <div class="results stack">
      {opened ? <PupilSheet {...props} result={opened} /> : <Collecting {...props} />}
    </div>
  );
}

function Collecting({ state, records, dispatch }: ResultsProps) {
  const lists = Object.entries(records.all(CLASS_LISTS)).flatMap(([key, list]) => {
    const sheet = sheetWithKey(key);
    return sheet ? { key, sheet, list } : [];
  });
  const shown = lists.find(({ key }) => key === state.listed) ?? lists[0];
  const complaint = useMemo(() => complaintOf(state.problems.join(" ")), [state.problems]);

  /** Whether the text held a result. */
  function add(text: string): boolean {
    const finds = findResults(text);
    dispatch({ type: "add", ...finds });
    return finds.results.length > 0;
  }

  return (
    <>
      <section class="card stack close collecting" aria-labelledby="results-title">
        <h2 id="results-title">Results</h2>
        <p>
          Each pupil presses Hand in, then Copy my result, and sends it to you. Paste whatever holds
          their links: a chat, a spreadsheet’s column, a pile of mails.
        </p>
        <label class="field">
          <span>Paste results</span>
          <textarea
            rows={2}
            autocomplete="off"
            spellcheck={false}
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
        <Pane>
          {state.news || "The list stays on this device. A result is the pupil’s own word."}
        </Pane>
        <Problem complaint={complaint} />
      </section>
      {shown && (
        <ClassTable
          sheet={shown.sheet}
          list={shown.list}
          onErase={() => dispatch({ type: "erase", sheet: shown.key })}
        >
          {lists.length > 1 && (
            <Select
              label="Worksheet"
              value={shown.key}
              options={lists.map(({ key }) => key)}
              names={Object.fromEntries(lists.map(({ key, sheet }) => [key, sheetName(sheet)]))}
              onChange={(sheet) => dispatch({ type: "list", sheet })}
            />
          )}
        </ClassTable>
      )}
    </>
  );
}

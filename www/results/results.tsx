import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Select } from "../controls/fields.tsx";
import { say } from "../words/say.ts";
import { LAST_LIST, listWorksheets } from "../worksheet/class-list.ts";
import { nameWorksheet } from "../worksheet/worksheet.ts";
import { OfferedResults, PasteField } from "./add-results.tsx";
import { ClassTable } from "./class-table.tsx";
import { PupilSheet } from "./pupil-sheet.tsx";
import { type ResultsProps, resultsScreen } from "./state.ts";
import { TakeResults } from "./take-results.tsx";

export function Results(props: ResultsProps) {
  const [result, ...more] = props.state.opened;
  /** Null until the teacher asks for a list. An empty key asks for the list that changed last. */
  const [askedKey, ask] = useState<string | null>(null);
  const [erasures, setErasures] = useState(0);
  function drawContent() {
    if (more.length > 0) {
      return <OfferedResults key={resultsScreen.nameEntry(props.state)} {...props} />;
    }
    if (result) return <PupilSheet {...props} result={result} />;
    return (
      <>
        {/* A new key takes away the news of results that are now erased. */}
        <PasteField key={erasures} {...props} onAdded={() => ask("")} />
        <Lists
          {...props}
          askedKey={askedKey}
          onAsk={ask}
          onErased={() => setErasures(erasures + 1)}
        />
      </>
    );
  }
  return (
    <div class="results stack" tabIndex={-1}>
      {drawContent()}
    </div>
  );
}

interface Props extends ResultsProps {
  askedKey: string | null;
  onAsk: (key: string) => void;
  onErased: () => void;
}

function Lists({ records, dispatch, askedKey, onAsk, onErased }: Props) {
  const all = listWorksheets(records);
  const wantedKey = askedKey || records.get(LAST_LIST)?.key;
  const shown = all.find(({ key }) => key === wantedKey) ?? all[0];
  if (!shown) return null;
  if (askedKey === null && all.some(({ sheets }) => sheets.length > 0)) {
    return (
      <div class="card row spread">
        <p>{say("results-shared-device")}</p>
        <Button onClick={() => onAsk(shown.key)}>{say("results-show")}</Button>
      </div>
    );
  }
  return (
    <>
      {all.length > 1 && (
        <Select
          label={say("results-worksheet")}
          value={shown.key}
          options={all.map(({ key }) => key)}
          names={Object.fromEntries(all.map((one) => [one.key, nameWorksheet(one.worksheet)]))}
          onChange={onAsk}
        />
      )}
      <ClassTable
        worksheet={shown.worksheet}
        list={shown.list}
        sheets={shown.sheets}
        dispatch={dispatch}
        onErased={onErased}
      />
      <TakeResults lists={all.flatMap(({ list }) => (list ? [list] : []))} />
    </>
  );
}

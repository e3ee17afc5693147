import { useMemo } from "preact/hooks";
import { DownloadButton } from "../browser/download-button.tsx";
import { useFrameNote } from "../browser/frame-note.tsx";
import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Select } from "../controls/fields.tsx";
import { useDeferred } from "../controls/use-deferred.ts";
import { describeRules, getRulesKey, nameRules } from "../game/rules.ts";
import type { Setup } from "../game/setup.ts";
import { getLastPosition } from "../game/table-settings.ts";
import { makeCsvFile } from "../table/csv.ts";
import { MOST_PRINTED, PrintGrid, PrintSheet } from "../table/print-sheet.tsx";
import { RangeDialog } from "../table/range-dialog.tsx";
import { Table } from "../table/table.tsx";
import { chooseView, listViews, VIEW_MEANINGS, VIEW_NAMES } from "../table/values.ts";
import { formatNumber } from "../words/format.ts";
import { LosersDialog } from "./losers-dialog.tsx";
import { getTableSettings, type PlayAction, type PlayState } from "./state.ts";

const HIDDEN =
  "The table, Hint, Coach and Review are hidden. Play from a few different numbers. Can you tell when the player who starts will win?";

interface Props {
  state: PlayState;
  dispatch: (action: PlayAction) => void;
  onStart: (setup: Setup) => void;
}

/** When the game changes, the table is drawn after the board: it may have a million cells to solve. */
export function LateTable(props: Props) {
  const late = useDeferred(props.state);
  const state = late?.session === props.state.session ? props.state : late;
  return useMemo(
    () => (state ? <PlayTable {...props} state={state} /> : <div class="table-to-come" />),
    [state],
  );
}

/** The table, the tools that only the site has (the elements do not), and the printed version. */
function PlayTable({ state, dispatch, onStart }: Props) {
  const { session, chosen } = state;
  const { winsHidden } = state.settings;
  const table = getTableSettings(state);
  const [frameNote, showFrameNote] = useFrameNote();
  const { setup } = session.game;
  const { rules, piles } = setup;
  const last = getLastPosition(table, piles);
  const views = listViews(rules, piles.length);
  const view = chooseView(table.show, rules, piles.length);
  const range = `The table runs from 1 to ${formatNumber(last)}.${last > MOST_PRINTED ? ` Only 1 to ${MOST_PRINTED} will be printed.` : ""}`;

  const sheet = useMemo(
    () => (
      <PrintSheet title={`Win/lose table: ${nameRules(rules)}`}>
        <p>{`${describeRules(rules)} ${VIEW_MEANINGS[view]} ${range}`}</p>
        <PrintGrid last={last} columns={table.columns} rules={rules} view={view} />
      </PrintSheet>
    ),
    [getRulesKey(rules), view, last, table.columns],
  );
  const paper = useDeferred(sheet);

  return (
    <>
      <Table
        rules={rules}
        game={session.game}
        settings={table}
        chosen={chosen}
        onChoose={(n) => dispatch({ type: "choose", n })}
        onPlay={(n) => onStart({ ...setup, piles: [n], first: "you" })}
        grows
        instead={winsHidden && HIDDEN}
        control={
          <Button class="link" onClick={() => dispatch({ type: "hideWins", on: !winsHidden })}>
            {winsHidden ? "Show who wins" : "Hide who wins"}
          </Button>
        }
        field={
          views.length > 1 && (
            <Select
              label="Show"
              value={view}
              options={views}
              names={VIEW_NAMES}
              onChange={(show) => dispatch({ type: "table", changes: { show } })}
            />
          )
        }
      >
        <Disclosure summary="Losers, range, download and print">
          <p class="note">{range}</p>
          <div class="row">
            <DialogButton label="List the losers">
              <LosersDialog last={last} rules={rules} />
            </DialogButton>
            <DialogButton label="Range and columns">
              <RangeDialog
                title="Range and columns"
                height={21}
                range={table}
                onApply={(changes) => dispatch({ type: "table", changes })}
              />
            </DialogButton>
            <DownloadButton label="Download CSV" file={() => makeCsvFile(last, rules)} />
            <Button
              onClick={() => {
                print();
                showFrameNote();
              }}
            >
              Print
            </Button>
            {frameNote}
          </div>
        </Disclosure>
      </Table>
      {!winsHidden && paper}
    </>
  );
}

import { useMemo } from "preact/hooks";
import { DownloadButton } from "../browser/download-button.tsx";
import { useFrameNote } from "../browser/frame-note.tsx";
import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Select } from "../controls/fields.tsx";
import { useDeferred } from "../controls/use-deferred.ts";
import { describeRules, getRulesKey, nameRules } from "../game/rules.ts";
import { restoreStarter, type Setup } from "../game/setup.ts";
import { getLastPosition } from "../game/table-settings.ts";
import { makeCsvFile } from "../table/csv.ts";
import { MOST_PRINTED, PrintGrid, PrintSheet } from "../table/print-sheet.tsx";
import { RangeDialog } from "../table/range-dialog.tsx";
import { describeView, nameViews } from "../table/sentences.ts";
import { Table } from "../table/table.tsx";
import { chooseView, listViews } from "../table/values.ts";
import { joinSentences } from "../words/format.ts";
import { getLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";
import { LosersDialog } from "./losers-dialog.tsx";
import { getTableSettings, type PlayAction, type PlayState } from "./state.ts";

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
    [state, getLanguage()],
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
  const range = joinSentences(
    say("play-table-range", { last }),
    last > MOST_PRINTED && say("play-printed-range", { last: MOST_PRINTED }),
  );

  const sheet = useMemo(
    () => (
      <PrintSheet title={say("play-print-title", { rules: nameRules(rules) })}>
        <p>{joinSentences(describeRules(rules), describeView(view), range)}</p>
        <PrintGrid last={last} columns={table.columns} rules={rules} view={view} />
      </PrintSheet>
    ),
    [getRulesKey(rules), view, last, table.columns, getLanguage()],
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
        onPlay={(n) => onStart({ ...restoreStarter(setup), piles: [n], first: "you" })}
        grows
        instead={winsHidden && say("play-wins-hidden", { hint: say("board-hint") })}
        control={
          <Button class="link" onClick={() => dispatch({ type: "hideWins", on: !winsHidden })}>
            {say(winsHidden ? "play-show-wins" : "play-hide-wins")}
          </Button>
        }
        field={
          views.length > 1 && (
            <Select
              label={say("play-table-view")}
              value={view}
              options={views}
              names={nameViews()}
              onChange={(show) => dispatch({ type: "table", changes: { show } })}
            />
          )
        }
      >
        <Disclosure summary={say("play-table-tools")}>
          <p class="note">{range}</p>
          <div class="row">
            <DialogButton label={say("play-losers")}>
              <LosersDialog last={last} rules={rules} />
            </DialogButton>
            <DialogButton label={say("play-range")}>
              <RangeDialog
                title={say("play-range")}
                height={21}
                range={table}
                onApply={(changes) => dispatch({ type: "table", changes })}
              />
            </DialogButton>
            <DownloadButton label={say("play-download")} file={() => makeCsvFile(last, rules)} />
            <Button
              onClick={() => {
                print();
                showFrameNote();
              }}
            >
              {say("play-print")}
            </Button>
            {frameNote}
          </div>
        </Disclosure>
      </Table>
      {!winsHidden && paper}
    </>
  );
}

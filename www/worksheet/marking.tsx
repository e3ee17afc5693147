import { winTable } from "divisor-game";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { Pane } from "../controls/pane.tsx";
import { getLetter, getRulesKey } from "../game/rules.ts";
import { sayWithMarkup } from "../words/markup.tsx";
import { say } from "../words/say.ts";
import { readMarkKey } from "./mark-keys.ts";
import { isBlank, type Mark, saysWin } from "./marks.ts";
import { NameLine } from "./name.tsx";
import { SheetGrid } from "./sheet-grid.tsx";
import { describeScore, drawMark } from "./show-marks.ts";
import { getWorksheet, type SheetProps } from "./state.ts";
import { describeMoves } from "./task.ts";
import { TaskNote } from "./task-note.tsx";

/** An open sheet: its owner, its grid and the buttons that mark it. */
export function Marking(props: SheetProps) {
  const { state, sheet, dispatch } = props;
  const { chosen } = state;
  const { marks } = sheet;
  const worksheet = getWorksheet(state);
  const { rules, last } = worksheet;
  const wins = useMemo(() => winTable(last, rules), [last, getRulesKey(rules)]);
  const [focusRequest, requestFocus] = useState<object | null>(null);
  const [hasCheckedNothing, setCheckedNothing] = useState(false);
  if (hasCheckedNothing && !isBlank(marks)) setCheckedNothing(false);

  function check() {
    dispatch({ type: "check" });
    setCheckedNothing(true);
  }
  const markChosen = (mark: Mark | null) => dispatch({ type: "mark", n: chosen, mark });
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const mark = readMarkKey(event);
      const target = event.target as Element;
      if (mark === undefined || target.closest("input, select, dialog")) return;
      if (!mark && !target.closest(".grid")) return;
      event.preventDefault();
      markChosen(mark);
      requestFocus({});
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const above = (
    <>
      <Pane>{describeMoves(chosen, rules)}</Pane>
      <div class="marks">
        {(["W", "L"] as const).map((mark) => (
          <Button
            key={mark}
            aria-pressed={marks[chosen]?.startsWith(mark) ?? false}
            onClick={() => markChosen(mark)}
          >
            {sayWithMarkup("worksheet-mark", {
              letter: <span translate={false}>{getLetter(saysWin(mark))}</span>,
            })}
          </Button>
        ))}
        <Button class="quiet" onClick={() => markChosen(null)}>
          {say("worksheet-erase")}
        </Button>
      </div>
    </>
  );

  return (
    <>
      <NameLine {...props} />
      <TaskNote worksheet={worksheet} />
      <SheetGrid
        {...props}
        above={above}
        getContent={(n) => drawMark(marks[n], wins[n] === 1)}
        focusRequest={focusRequest}
      >
        <div class="score">
          <Button class="primary" onClick={check}>
            {say("worksheet-check")}
          </Button>
          <Pane>
            {hasCheckedNothing ? say("worksheet-nothing-marked") : describeScore(marks, last, wins)}
          </Pane>
        </div>
        <p class="note">
          {sayWithMarkup("worksheet-how-to-mark", {
            dashed: (text) => <span class="key reachable">{text}</span>,
          })}
        </p>
      </SheetGrid>
      <div class="row">
        <ConfirmButton
          class="quiet"
          label={say("worksheet-clear")}
          question={say("worksheet-clear-question")}
          consequence={say("worksheet-clear-consequence", { name: sheet.name })}
          yes={say("worksheet-clear-yes")}
          onConfirm={() => dispatch({ type: "clear" })}
        />
      </div>
    </>
  );
}

import { winTable } from "divisor-game";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { complaintOf, Problem } from "../controls/problem.tsx";
import { Words } from "../controls/words.tsx";
import type { Face } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { graded, letterOf, markedFace } from "../worksheet/marks.ts";
import type { Result } from "../worksheet/result.ts";
import { readResult } from "../worksheet/result-code.ts";
import { Scores } from "../worksheet/scores.tsx";
import { sheetKey, sheetName } from "../worksheet/sheet.ts";
import { CLASS_LISTS, rowKey } from "./class-list.ts";
import type { ResultsProps } from "./state.ts";

/** One pupil's result and marks, to look at only. */
export function PupilSheet({
  result,
  state,
  records,
  dispatch,
}: ResultsProps & { result: Result }) {
  const { last, rules, first, now } = result;
  const [target, setTarget] = useState<Target>({ n: 1 });
  const wins = useMemo(() => winTable(last, rules), [result]);
  const complaint = useMemo(() => complaintOf(state.problems.join(" ")), [state.problems]);
  const held = readResult(records.get(CLASS_LISTS, sheetKey(result))?.[rowKey(result)] ?? "");
  const isListed = held !== null && held.handIns >= result.handIns;

  const wrongAtFirst = graded(first, wins).wrong;

  function face(n: number): Face {
    const shown = markedFace(now[n], wins[n] === 1, false);
    const tried = first[n];
    if (tried === now[n]) return shown;
    const struck = tried ? letterOf(tried) : "?";
    const spoken = `${shown.spoken}, at first ${tried ? struck : "blank"}`;
    return { ...shown, struck, spoken, tone: wrongAtFirst.includes(n) ? "wrong" : shown.tone };
  }

  return (
    <section class="card stack close" aria-labelledby="result-title">
      <h2 id="result-title">
        <Words>{sheetName(result)}</Words>
      </h2>
      <Scores result={result} />
      <Grid
        above={null}
        last={last}
        settings={{ to: last, columns: null, show: "wins" }}
        target={target}
        chosen={null}
        face={face}
        onTarget={setTarget}
        onChoose={() => {}}
      />
      <p class="note">
        Red cells were wrong at the first try, or are now. A changed first try is struck out, and is
        “?” if the cell was still blank when the key was opened.
      </p>
      <div class="pupil-tools">
        <Button
          onClick={() =>
            dispatch(
              isListed
                ? { type: "remove", result }
                : { type: "add", results: [result], problems: [] },
            )
          }
        >
          {isListed ? "Remove from the class" : "Add to the class"}
        </Button>
        <a href="#screen=results">See the class’s results</a>
      </div>
      <Problem complaint={complaint} />
    </section>
  );
}

import { winTable } from "divisor-game";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import type { Face } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { listFor, standingIn } from "../worksheet/class-list.ts";
import { graded, letterOf, markedFace } from "../worksheet/marks.ts";
import type { Result } from "../worksheet/result.ts";
import { Scores } from "../worksheet/scores.tsx";
import { sheetName } from "../worksheet/sheet.ts";
import type { ResultsProps } from "./state.ts";

/** One pupil's result and marks, to look at only. */
export function PupilSheet({ result, records, dispatch }: ResultsProps & { result: Result }) {
  const { last, rules, first, marks } = result;
  const [target, setTarget] = useState<Target>({ n: 1 });
  const wins = useMemo(() => winTable(last, rules), [result]);
  const isListed = standingIn(listFor(result, records), result) === "repeat";
  const wrongAtFirst = graded(first, wins).wrong;
  const add = () => dispatch({ type: "add", results: [result], problems: [] });

  function face(n: number): Face {
    const shown = markedFace(marks[n], wins[n] === 1, false);
    const tried = first[n];
    if (tried === marks[n]) return shown;
    const struck = tried ? letterOf(tried) : "?";
    const spoken = `${shown.spoken}, at first ${tried ? struck : "blank"}`;
    return { ...shown, struck, spoken, tone: wrongAtFirst.includes(n) ? "wrong" : shown.tone };
  }

  return (
    <section class="card stack close" aria-labelledby="result-title">
      <h2 id="result-title">{sheetName(result)}</h2>
      <Scores result={result} />
      <div class="row spread">
        <div class="adding" aria-live="polite">
          {isListed ? <p>✓ In the class list</p> : <Button onClick={add}>Add to the class</Button>}
        </div>
        <a class="link" href="#screen=results">
          See the class’s results
        </a>
      </div>
      <Grid
        last={last}
        settings={{ to: last, columns: null, show: "wins" }}
        target={target}
        chosen={null}
        face={face}
        onTarget={setTarget}
      />
      <p class="note">
        Red cells were wrong at the first try, or are now. A changed first try is struck out, and is
        “?” if the cell was still blank when the key was opened.
      </p>
      {isListed && (
        <Button class="quiet" onClick={() => dispatch({ type: "remove", result })}>
          Remove from the class
        </Button>
      )}
    </section>
  );
}

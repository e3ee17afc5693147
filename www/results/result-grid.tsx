import { winTable } from "divisor-game";
import { useMemo, useState } from "preact/hooks";
import { getLetter, getRulesKey } from "../game/rules.ts";
import type { CellContent } from "../table/cell.tsx";
import { Grid, type Target } from "../table/grid.tsx";
import { say } from "../words/say.ts";
import { saysWin } from "../worksheet/marks.ts";
import type { Result } from "../worksheet/result.ts";
import { drawMark } from "../worksheet/show-marks.ts";

/** A pupil's marks and first try, to look at only. */
export function ResultGrid({ result: { last, rules, first, marks } }: { result: Result }) {
  const [target, setTarget] = useState<Target>({ n: 1 });
  const wins = useMemo(() => winTable(last, rules), [last, getRulesKey(rules)]);

  function drawCell(n: number): CellContent {
    const [tried, mark, isWin] = [first[n], marks[n], wins[n] === 1];
    const shown = drawMark(mark, isWin);
    if (tried === mark) return shown;
    const letter = mark ? getLetter(saysWin(mark)) : "";
    const isRight = shown.tone !== "wrong";
    if (!tried) {
      return { ...shown, struck: "?", spoken: say("results-cell-added", { letter, isRight }) };
    }
    const struck = getLetter(saysWin(tried));
    const tone = saysWin(tried) === isWin ? shown.tone : "wrong";
    const spoken = mark
      ? say("results-cell-changed", { letter, isRight, first: struck })
      : say("results-cell-erased", { first: struck });
    return { ...shown, struck, tone, spoken };
  }

  return (
    <Grid
      last={last}
      settings={{ to: last, columns: null, show: "wins" }}
      target={target}
      chosen={null}
      getContent={drawCell}
      onTarget={setTarget}
    />
  );
}

// How a pupil's marks look and sound.
import { getLetter } from "../game/rules.ts";
import type { CellContent } from "../table/cell.tsx";
import { say } from "../words/say.ts";
import {
  countMarks,
  gradeMarks,
  isChecked,
  keepChecked,
  type Marks,
  saysWin,
  type Wins,
} from "./marks.ts";

export function drawBlank(): CellContent {
  return { tone: "plain", text: "", spoken: say("worksheet-cell-blank") };
}

/** A cell as the pupil sees it. Whether it wins shows only once it is checked. */
export function drawMark(mark: string | undefined, wins: boolean): CellContent {
  if (!mark) return drawBlank();
  const letter = getLetter(saysWin(mark));
  if (!isChecked(mark)) {
    return { tone: "plain", text: letter, spoken: say("worksheet-cell-marked", { letter }) };
  }
  const isRight = saysWin(mark) === wins;
  const spoken = say("worksheet-cell-checked", { letter, isRight });
  if (!isRight) return { tone: "wrong", text: `${letter}✗`, spoken };
  return { tone: wins ? "win" : "lose", text: `${letter}✓`, spoken };
}

export function describeScore(marks: Marks, last: number, wins: Wins): string {
  const marked = countMarks(marks);
  const grade = gradeMarks(keepChecked(marks), wins);
  const [right, wrong, blank] = [grade.right, grade.wrong.length, last - marked];
  const unchecked = marked - right - wrong;
  if (unchecked === marked) return say("worksheet-score-unchecked", { marked, blank });
  if (right === last) return say("worksheet-score-all-right", { right });
  return unchecked > 0
    ? say("worksheet-score-partly-checked", { right, wrong, unchecked, blank })
    : say("worksheet-score-checked", { right, wrong, blank });
}

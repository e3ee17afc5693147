import { winTable } from "divisor-game";
import { useState } from "preact/hooks";
import { type GameRules, rulesKey } from "../state/setup.ts";
import { checked, type Mark, type Marks, nextMark, withMark } from "../state/worksheet.ts";

/** The marks on a worksheet. Each rule set has its own, so trying another game loses no work. */
export function useMarks(rules: GameRules, last: number) {
  const [all, setAll] = useState<Record<string, Marks>>({});
  const marks: Marks = all[rulesKey(rules)] ?? new Map();
  const keep = (changed: Marks) => setAll({ ...all, [rulesKey(rules)]: changed });
  const put = (n: number, mark: Mark | undefined) => keep(withMark(marks, n, mark));
  return {
    marks,
    // A mark that was found right stays, so that its cell can be tapped to see its moves.
    tap: (n: number) => marks.get(n)?.right || put(n, nextMark(marks.get(n)?.mark)),
    /** Returns whether the key was one that marks. */
    type(n: number, key: string) {
      const letter = key.toUpperCase();
      const mark = letter === "W" || letter === "L" ? letter : undefined;
      const isMarking = mark !== undefined || key === "Delete" || key === "Backspace";
      if (isMarking) put(n, mark);
      return isMarking;
    },
    clear: () => keep(new Map()),
    check: () => keep(checked(marks, winTable(last, rules))),
  };
}

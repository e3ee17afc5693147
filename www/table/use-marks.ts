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
    tap: (n: number) => put(n, nextMark(marks.get(n)?.mark)),
    type(n: number, key: string) {
      const letter = key.toUpperCase();
      if (letter === "W" || letter === "L") put(n, letter);
      if (key === "Delete" || key === "Backspace") put(n, undefined);
    },
    check: () => keep(checked(marks, winTable(last, rules))),
  };
}

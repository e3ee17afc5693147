import { grundyTable, remotenessTable, winTable } from "divisor-game";
import { type GameRules, rulesSuffix } from "../game/rules.ts";

const ROWS_AT_A_TIME = 20_000;

/** The table as a CSV file. A `blank` one, for a worksheet, has its result column empty. */
export function csvFile(last: number, rules: GameRules, blank: boolean) {
  return {
    name: `divisor-game${rulesSuffix(rules)}-1-to-${last}${blank ? "-blank" : ""}.csv`,
    type: "text/csv",
    pieces: csvPieces(last, rules, blank),
  };
}

/** Each piece takes little time, so that the caller can let the page breathe between them. */
function* csvPieces(last: number, rules: GameRules, blank: boolean): Generator<string> {
  let row = (n: number) => `${n},`;
  if (blank) {
    yield "n,result\r\n";
  } else {
    yield `n,result,remoteness${rules.misere ? "" : ",grundy"}\r\n`;
    const wins = winTable(last, rules);
    yield "";
    const remoteness = remotenessTable(last, rules);
    yield "";
    const grundy = rules.misere ? null : grundyTable(last, rules);
    row = (n) =>
      `${n},${wins[n] ? "win" : "lose"},${remoteness[n]}${grundy ? `,${grundy[n]}` : ""}`;
  }
  for (let start = 1; start <= last; start += ROWS_AT_A_TIME) {
    const length = Math.min(ROWS_AT_A_TIME, last + 1 - start);
    yield Array.from({ length }, (_, offset) => `${row(start + offset)}\r\n`).join("");
  }
}

import { grundyTable, remotenessTable, winTable } from "divisor-game";
import { type GameRules, getRulesSuffix, hasGrundyValues } from "../game/rules.ts";

const ROWS_AT_A_TIME = 20_000;

/** Programs read this file, so it is the same in every language. */
export function makeCsvFile(last: number, rules: GameRules) {
  return {
    name: `divisor-game${getRulesSuffix(rules)}-1-to-${last}.csv`,
    pieces: generateCsv(last, rules),
  };
}

/** Each piece is quick to make, so the caller can let the browser handle input between pieces. */
function* generateCsv(last: number, rules: GameRules): Generator<string> {
  yield `n,result,remoteness${hasGrundyValues(rules) ? ",grundy" : ""}\r\n`;
  const wins = winTable(last, rules);
  yield "";
  const remoteness = remotenessTable(last, rules);
  yield "";
  const grundy = hasGrundyValues(rules) ? grundyTable(last, rules) : null;
  const row = (n: number) =>
    `${n},${wins[n] ? "win" : "lose"},${remoteness[n]}${grundy ? `,${grundy[n]}` : ""}`;
  for (let start = 1; start <= last; start += ROWS_AT_A_TIME) {
    const length = Math.min(ROWS_AT_A_TIME, last + 1 - start);
    yield Array.from({ length }, (_, offset) => `${row(start + offset)}\r\n`).join("");
  }
}

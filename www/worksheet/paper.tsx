import { useMemo } from "preact/hooks";
import { type GameRules, rulesKey, rulesSentence } from "../game/rules.ts";
import { MOST_PRINTED, PrintGrid, PrintSheet } from "../table/print-sheet.tsx";
import { facesFor } from "../table/values.ts";
import { questionsFor, sheetTitle, TASK, workedExample } from "./task.ts";

interface Props {
  rules: GameRules;
  range: number;
  columns: number | null;
  isKey: boolean;
}

/** The worksheet, or its key, as it is printed. */
export function Paper({ rules, range, columns, isKey }: Props) {
  const last = Math.min(range, MOST_PRINTED);
  const edition = [rulesKey(rules), last, columns, isKey].join();
  return useMemo(
    () => (
      <PrintSheet key={edition} title={(isKey ? "Answer key. " : "") + sheetTitle(rules, last)}>
        {!isKey && <p class="name-line">Name:</p>}
        <p>
          <strong>Rules.</strong> {rulesSentence(rules)}
        </p>
        <p>
          <strong>Task.</strong> {TASK}
        </p>
        <p>
          <strong>Example.</strong> {workedExample(rules)}
        </p>
        <PrintGrid
          last={last}
          columns={columns}
          faces={isKey ? facesFor("wins", last, rules) : null}
        />
        <ol class="questions">
          {questionsFor(rules, last).map(({ question, answer }) => (
            <li key={question}>
              {question}
              <p>{isKey && <strong>{answer}</strong>}</p>
            </li>
          ))}
        </ol>
      </PrintSheet>
    ),
    [edition],
  );
}

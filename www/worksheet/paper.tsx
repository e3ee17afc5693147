import { describeRules } from "../game/rules.ts";
import { MOST_PRINTED, PrintGrid, PrintSheet } from "../table/print-sheet.tsx";
import { say } from "../words/say.ts";
import { makeQuestions, writeExample } from "./task.ts";
import { nameWorksheet, type Worksheet } from "./worksheet.ts";

/** The worksheet, or its key, as it is printed. */
export function drawPaper(whole: Worksheet, columns: number | null, isKey: boolean) {
  const { rules } = whole;
  const last = Math.min(whole.last, MOST_PRINTED);
  const worksheet = nameWorksheet({ ...whole, last });
  const title = say(isKey ? "worksheet-key-title" : "worksheet-title", { worksheet });
  const parts = [
    [say("worksheet-paper-rules"), describeRules(rules)],
    [say("worksheet-paper-task"), say("worksheet-task")],
    [say("worksheet-paper-example"), writeExample(rules)],
  ];
  return (
    <PrintSheet key={title} title={title}>
      {!isKey && <p class="paper-name">{say("worksheet-paper-name")}</p>}
      {parts.map(([heading, text]) => (
        <p key={heading}>
          <strong>{heading}</strong> {text}
        </p>
      ))}
      <PrintGrid last={last} columns={columns} rules={rules} view={isKey ? "wins" : null} />
      <ol class="played questions">
        {makeQuestions(rules, last).map(({ question, answer }) => (
          <li key={question}>
            {question}
            <p>{isKey && <strong>{answer}</strong>}</p>
          </li>
        ))}
      </ol>
    </PrintSheet>
  );
}

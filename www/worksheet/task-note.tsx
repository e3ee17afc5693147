import { describeRules } from "../game/rules.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { MOST_LINKED_CELLS } from "./result-code.ts";
import type { Worksheet } from "./worksheet.ts";

export function TaskNote({ worksheet: { rules, last } }: { worksheet: Worksheet }) {
  return (
    <>
      <p>{joinSentences(describeRules(rules), say("worksheet-task"))}</p>
      {last > MOST_LINKED_CELLS && (
        <p class="problem">{say("worksheet-too-long-to-send", { max: MOST_LINKED_CELLS })}</p>
      )}
    </>
  );
}

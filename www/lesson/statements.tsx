// The problem and the table's method, as a programmer would state them at an interview.
import type { ComponentChild } from "preact";
import { sayWithMarkup } from "../words/markup.tsx";
import { say } from "../words/say.ts";
import { BASE_CASE, EXAMPLES, MOVE_CONDITIONS, WIN_CONDITIONS } from "./formulas.ts";

export function ExactProblem() {
  return (
    <>
      <h3>{say("lesson-exact-heading")}</h3>
      <dl class="statement abreast">
        <Entry term={say("lesson-exact-input-term")}>
          {sayWithMarkup("lesson-exact-input", {})}
        </Entry>
        <Entry term={say("lesson-exact-move-term")} code={MOVE_CONDITIONS}>
          {sayWithMarkup("lesson-exact-move", {})}
        </Entry>
        <Entry term={say("lesson-exact-end-term")}>{say("lesson-exact-end")}</Entry>
        <Entry term={say("lesson-exact-output-term")} code={EXAMPLES}>
          {sayWithMarkup("lesson-exact-output", {})}
        </Entry>
      </dl>
    </>
  );
}

export function ExactMethod() {
  return (
    <>
      <h3>{say("lesson-method-heading")}</h3>
      <dl class="statement stack close">
        <Entry term={say("lesson-method-state-term")}>
          {sayWithMarkup("lesson-method-state", {})}
        </Entry>
        <Entry term={say("lesson-method-base-term")} code={[BASE_CASE]}>
          {say("lesson-method-base")}
        </Entry>
        <Entry term={say("lesson-method-recurrence-term")} code={WIN_CONDITIONS}>
          {sayWithMarkup("lesson-method-recurrence", {})}
        </Entry>
        <Entry term={say("lesson-method-answer-term")}>
          {sayWithMarkup("lesson-method-answer", {})}
        </Entry>
      </dl>
    </>
  );
}

function Entry(props: { term: string; code?: string[]; children: ComponentChild }) {
  return (
    <div>
      <dt>{props.term}</dt>
      <dd>
        <p>{props.children}</p>
        {props.code && <pre translate={false}>{props.code.join("\n")}</pre>}
      </dd>
    </div>
  );
}

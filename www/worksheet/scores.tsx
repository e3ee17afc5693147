import { say } from "../words/say.ts";
import { Name } from "./name.tsx";
import { type Result, scoreResult } from "./result.ts";

export function SawKey({ result }: { result: Result }) {
  return result.sawKey ? <span class="saw-key">{say("worksheet-saw-key")}</span> : null;
}

/** A result, large enough to read over a shoulder. */
export function Scores({ result }: { result: Result }) {
  const { first, now } = scoreResult(result);
  const drawScore = (name: string, right: number) => (
    <div class="tile">
      <dt class="note">{name}</dt>
      <dd>{say("worksheet-score", { right, last: result.last })}</dd>
    </div>
  );
  return (
    <>
      <p class="pupil">
        <Name of={result} /> <SawKey result={result} />
      </p>
      <dl class="row scores">
        {drawScore(say("worksheet-first-try"), first)}
        {drawScore(say("worksheet-now"), now)}
      </dl>
    </>
  );
}

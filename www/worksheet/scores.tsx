import { KEY_WORDS, type Result, scoresOf } from "./result.ts";

/** A result, large enough to read over a shoulder. */
export function Scores({ result }: { result: Result }) {
  const { first, now } = scoresOf(result);
  const scores = { "First try": first, Now: now, Key: KEY_WORDS[result.key] };
  return (
    <>
      <p class="pupil">
        <bdi translate={false}>{result.name}</bdi>
      </p>
      <dl class="row scores">
        {Object.entries(scores).map(([name, score]) => (
          <div key={name} class="tile">
            <dt class="note">{name}</dt>
            <dd>{score}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Select, Slider } from "../controls/fields.tsx";
import { CLASSIC } from "../game/rules.ts";
import { listed } from "../game/words.ts";
import { facesFor } from "../table/values.ts";
import { Listing } from "./listing.tsx";
import { type Step, trace } from "./trace.ts";

const SIZES = [6, 10, 20, 40];
const STEP_MS = 1100;

export function Stepper() {
  const [last, setLast] = useState(10);
  const [at, setAt] = useState(0);
  const [asked, setPlaying] = useState(false);
  const steps = useMemo(() => trace(last), [last]);
  const totals = useMemo(() => SIZES.map((size) => `${trace(size).at(-1)?.tries}`), []);
  const end = steps.length - 1;
  const step = steps[at] as Step;
  const playing = asked && at < end;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setAt(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  function stopAt(index: number) {
    setPlaying(false);
    setAt(index);
  }

  function togglePlay() {
    if (at === end) setAt(0);
    setPlaying(!playing);
  }

  return (
    <div class="columns">
      <div class="stack close">
        <Select
          label="Fill the table up to"
          value={String(last)}
          options={SIZES.map(String)}
          onChange={(size) => {
            stopAt(0);
            setLast(Number(size));
          }}
        />
        <TableSoFar last={last} step={step} />
        <dl class="readout">
          {Object.entries({
            "Position n": step.n,
            "Trying x": step.x,
            "Looks at": step.looksAt,
            "Tries so far": step.tries,
          }).map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value ?? "–"}</dd>
            </div>
          ))}
        </dl>
        <p class="step" aria-live={playing ? "off" : "polite"}>
          {step.sentence}
        </p>
        <div class="row">
          <Button unavailable={at === 0} onClick={() => stopAt(at - 1)}>
            Back
          </Button>
          <Button class="primary" onClick={togglePlay}>
            {playing ? "Pause" : "Play"}
          </Button>
          <Button unavailable={at === end} onClick={() => stopAt(at + 1)}>
            Forward
          </Button>
          <Slider
            label="Step"
            value={at}
            max={end}
            valueText={`${at + 1} of ${end + 1}`}
            onChange={stopAt}
          />
        </div>
      </div>
      <div class="stack close">
        <Listing line={step.line} />
        <p class="note">
          Tables of {listed(SIZES.map(String))} take {listed(totals)} tries. Twice the table takes
          about four times the work, so the growth is quadratic.
        </p>
      </div>
    </div>
  );
}

function TableSoFar({ last, step }: { last: number; step: Step }) {
  const faceOf = facesFor("wins", last, CLASSIC);
  return (
    <ol class="so-far" aria-label="The table so far">
      {Array.from({ length: last }, (_, index) => index + 1).map((n) => {
        const face = n <= step.settled ? faceOf(n) : { tone: "plain", text: "" };
        const role = n === step.n ? "current" : n === step.looksAt ? "reachable" : "";
        return (
          <li key={n} class={`cell ${face.tone} ${role}`} aria-current={n === step.n || undefined}>
            <small>{n}</small> <b>{face.text}</b>
          </li>
        );
      })}
    </ol>
  );
}

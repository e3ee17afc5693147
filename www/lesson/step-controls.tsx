import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Slider } from "../controls/fields.tsx";
import { Pane } from "../controls/pane.tsx";
import { say } from "../words/say.ts";

const STEP_MS = 1100;

interface Props {
  at: number;
  /** The index of the last step. */
  end: number;
  sentence: string;
  onChange: (at: number) => void;
  /** The field that chooses the start or the size. */
  children: ComponentChildren;
}

/** Back, Play and Forward, a slider, and the sentence of the present step. */
export function StepControls({ at, end, sentence, onChange, children }: Props) {
  const [asked, setPlaying] = useState(false);
  const playing = asked && at < end;
  const [step, total] = [at + 1, end + 1];

  // A new start or size has been chosen, so wait for Play again.
  useLayoutEffect(() => setPlaying(false), [end]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onChange(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, at, end]);

  function stopAt(index: number) {
    setPlaying(false);
    onChange(index);
  }

  function togglePlay() {
    if (at === end) onChange(0);
    setPlaying(!playing);
  }

  return (
    <>
      <div class="row fields">
        {children}
        <div class="field step">
          <span aria-hidden="true">
            <SteadyLabel
              text={say("lesson-step-of", { step, total })}
              roomFor={say("lesson-step-of", { step: total, total })}
            />
          </span>
          <Slider
            label={say("lesson-step")}
            value={at}
            max={end}
            valueText={say("lesson-step-value", { step, total })}
            onChange={stopAt}
          />
        </div>
      </div>
      <div class="row step-buttons">
        <Button unavailable={at === 0} onClick={() => stopAt(at - 1)}>
          {say("lesson-back")}
        </Button>
        <Button class="primary" onClick={togglePlay}>
          <SteadyLabel
            text={say(playing ? "lesson-pause" : "lesson-play")}
            roomFor={say(playing ? "lesson-play" : "lesson-pause")}
          />
        </Button>
        <Button unavailable={at === end} onClick={() => stopAt(at + 1)}>
          {say("lesson-forward")}
        </Button>
      </div>
      <Pane silent={playing}>{sentence}</Pane>
    </>
  );
}

/** A label that keeps room for another text, so that no control moves when it changes. */
function SteadyLabel({ text, roomFor }: { text: string; roomFor: string }) {
  return (
    <span data-room-for={roomFor}>
      <span>{text}</span>
    </span>
  );
}

import { limits } from "divisor-game";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { NumberField } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { type Draft, draftOf, rulesFrom, setupFrom } from "../state/draft.ts";
import { randomPiles, type Setup } from "../state/setup.ts";
import { numeral } from "../state/words.ts";
import { OPPONENT_NAMES, Options } from "./options.tsx";
import { Presets } from "./presets.tsx";

interface Props {
  /** The game on the board, which the form follows. */
  setup: Setup;
  onStart: (setup: Setup) => void;
}

export function SetupForm({ setup, onStart }: Props) {
  const [draft, setDraft] = useState(() => draftOf(setup));
  const [refusal, setRefusal] = useState<{ text: string | undefined }>();
  const setProblem = (text: string | undefined) => setRefusal({ text });

  function edit(changes: Partial<Draft>) {
    setDraft((current) => ({ ...current, ...changes }));
    setProblem(undefined);
  }
  useLayoutEffect(() => edit(draftOf(setup)), [setup]);

  function start(changes: Partial<Draft> = {}) {
    const parsed = setupFrom({ ...draft, ...changes });
    setProblem(parsed.problem);
    if (parsed.value) onStart(parsed.value);
  }

  function startAtRandom() {
    const rules = rulesFrom(draft);
    if (!rules.value) return setProblem(rules.problem);
    const piles = randomPiles(draft.piles.length, rules.value, Math.random);
    if (piles) start({ piles: piles.map(String) });
    else
      setProblem(
        `The smallest divisor is too large for a random start within ${numeral(limits.maxSolved)}.`,
      );
  }

  function submit(event: Event) {
    event.preventDefault();
    start();
  }

  return (
    <form class="card stack close" aria-label="Set-up" onSubmit={submit}>
      <div class="row fields">
        {[...draft.piles.entries()].map(([index, typed]) => (
          <NumberField
            key={index}
            label={index === 0 ? "Starting number" : `Pile ${index + 1}`}
            value={typed}
            onChange={(text) => edit({ piles: draft.piles.with(index, text) })}
          />
        ))}
        <div class="row">
          <button type="submit" class="primary">
            New game
          </button>
          <Button onClick={startAtRandom}>Random</Button>
        </div>
      </div>
      <Problem refusal={refusal} />
      <div>
        <Disclosure
          summary={
            <>
              Opponent and rules <span class="note">({OPPONENT_NAMES[setup.opponent]})</span>
            </>
          }
        >
          <Options draft={draft} onEdit={edit} />
        </Disclosure>
        <Disclosure summary="Variants to try">
          <Presets onChoose={({ piles, rules }) => start(draftOf({ ...draft, piles, rules }))} />
        </Disclosure>
      </div>
    </form>
  );
}

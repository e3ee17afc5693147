import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Select, TextField } from "../controls/fields.tsx";
import { RulesFields } from "../controls/rules-fields.tsx";
import {
  describeRules,
  formatRules,
  getRulesKey,
  nameRules,
  parseRules,
  VARIANTS,
} from "../game/rules.ts";
import { MOST_PILES, OPPONENTS, type Setup, STARTERS } from "../game/setup.ts";
import { say } from "../words/say.ts";
import { parseSetup } from "./starts.ts";

const CHOICES = [...OPPONENTS, "message"] as const;
const COUNTS = Array.from({ length: MOST_PILES }, (_, index) => String(index + 1));
/** The size that each pile is given when it is added. */
const USUAL_PILES = ["20", "12", "18", "7"];

interface Props {
  setup: Setup;
  typedPiles: readonly string[];
  onStart: (setup: Setup) => void;
}

/** Edits a draft. The game on the board changes only when Start is pressed. */
export function OptionsDialog({ setup, typedPiles, onStart }: Props) {
  const [draft, setDraft] = useState({
    opponent: setup.you ? ("message" as const) : setup.opponent,
    first: setup.first,
    piles: typedPiles.map((pile) => pile.trim()),
    rules: formatRules(setup.rules),
  });
  const { piles, opponent, first } = draft;
  const isFriend = opponent === "friend" || opponent === "message";
  const rules = parseRules(draft.rules);

  function edit(changes: Partial<typeof draft>) {
    setDraft({ ...draft, ...changes });
  }

  function setCount(count: number) {
    edit({ piles: USUAL_PILES.slice(0, count).map((usual, pile) => piles[pile] ?? usual) });
  }

  function start() {
    if (!rules.value) return rules.problem;
    const players =
      opponent === "message" ? ({ opponent: "friend", you: "alice" } as const) : { opponent };
    const { value, problem } = parseSetup(piles, { ...players, first, rules: rules.value });
    if (!value) return problem;
    onStart(value);
  }

  return (
    <Dialog
      title={say("play-options")}
      height={40}
      confirm={{ label: say("play-options-start"), onConfirm: start }}
    >
      <div class="row fields">
        <Select
          label={say("play-opponent")}
          value={opponent}
          onChange={(chosen) => edit({ opponent: chosen })}
          options={CHOICES}
          names={{
            easy: say("play-opponent-easy"),
            medium: say("play-opponent-medium"),
            perfect: say("play-opponent-perfect"),
            friend: say("play-opponent-friend"),
            message: say("play-opponent-by-message"),
          }}
        />
        <div class="field choice" data-idle={isFriend || undefined}>
          <Select
            label={say("play-starter")}
            value={first}
            onChange={(chosen) => edit({ first: chosen })}
            options={STARTERS}
            names={{ you: say("play-starter-you"), computer: say("play-starter-computer") }}
          />
        </div>
      </div>
      <fieldset class="row">
        <legend class="note">{say("play-variants")}</legend>
        {VARIANTS.map((variant) => (
          <Button
            key={getRulesKey(variant)}
            aria-pressed={
              rules.value !== undefined && getRulesKey(variant) === getRulesKey(rules.value)
            }
            onClick={() => edit({ rules: formatRules(variant) })}
          >
            {nameRules(variant)}
          </Button>
        ))}
        <Button
          aria-pressed={piles.length === 3}
          onClick={() => setCount(piles.length === 3 ? 1 : 3)}
        >
          {say("play-three-piles")}
        </Button>
      </fieldset>
      <RulesFields rules={draft.rules} onChange={(typed) => edit({ rules: typed })} />
      <div class="row fields">
        <Select
          label={say("play-pile-count")}
          value={String(piles.length)}
          options={COUNTS}
          onChange={(count) => setCount(Number(count))}
        />
        {[...piles.entries()].map(([index, typed]) => (
          <TextField
            key={index}
            label={piles.length > 1 ? say("play-pile", { pile: index + 1 }) : say("play-only-pile")}
            value={typed}
            onChange={(text) =>
              edit({ piles: piles.map((old, at) => (at === index ? text : old)) })
            }
          />
        ))}
      </div>
      <p class="note" aria-live="polite">
        {rules.value && describeRules(rules.value)}
      </p>
    </Dialog>
  );
}

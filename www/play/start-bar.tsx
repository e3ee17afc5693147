import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { LineForm } from "../controls/line-form.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import type { Parsed } from "../game/numbers.ts";
import { restoreStarter, type Setup } from "../game/setup.ts";
import { say } from "../words/say.ts";
import { OptionsDialog } from "./options-dialog.tsx";
import { drawRandomSetup, parseSetup, splitPiles, writePiles } from "./starts.ts";

interface Props {
  /** The set-up of the game on the board. When it changes, the field shows its piles. */
  setup: Setup;
  /** Lets Random pick losing starts too, so that it does not give away which numbers win. */
  mayLose: boolean;
  onStart: (setup: Setup) => void;
}

/** The controls that start a game. New game and the options dialog both use the typed number. */
export function StartBar({ setup, mayLose, onStart }: Props) {
  const [edited, setTyped] = useStateFor<string>(setup);
  const written = writePiles(setup.piles);
  const typed = edited ?? written;
  const opponent = say("play-present-opponent", {
    opponent: setup.you ? "message" : setup.opponent,
  });
  const usual = restoreStarter(setup);

  function start({ value, problem }: Parsed<Setup>) {
    if (!value) return problem;
    setTyped(null);
    onStart(value);
  }

  return (
    <div class="row start-bar" style={{ "--typed": typed.replaceAll(" ", "").length }}>
      <LineForm
        label={say("play-starting-number")}
        value={typed}
        keys="text"
        onChange={setTyped}
        action={say("play-new-game")}
        class="primary"
        onSubmit={() => start(parseSetup(splitPiles(typed), typed === written ? setup : usual))}
      >
        {(report) => (
          <Button
            class="quiet die"
            aria-label={say("play-random")}
            title={say("play-random")}
            onClick={() => report(start(drawRandomSetup(usual, { mayLose })))}
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <rect x="1" y="1" width="18" height="18" rx="4" />
              <path d="M6 6h0m8 0h0m-4 4h0m-4 4h0m8 0h0" />
            </svg>
          </Button>
        )}
      </LineForm>
      <DialogButton label={say("play-options")} aria-describedby="opponent">
        <OptionsDialog
          setup={setup}
          typedPiles={splitPiles(typed)}
          onStart={(value) => start({ value })}
        />
      </DialogButton>
      <span id="opponent" key={opponent} hidden>
        {opponent}
      </span>
    </div>
  );
}

import { useCallback, useMemo, useRef } from "preact/hooks";
import { SessionBoard } from "../board/session-board.tsx";
import { CopyButton } from "../browser/copy-button.tsx";
import { linkTo } from "../browser/links.ts";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/fields.tsx";
import { nextTask } from "../controls/next-task.ts";
import { reveal } from "../controls/reveal.ts";
import { useLagging } from "../controls/use-lagging.ts";
import { isOver } from "../game/game.ts";
import { MOST_LINKED_MOVES } from "../game/link.ts";
import type { Setup } from "../game/setup.ts";
import { numeral } from "../game/words.ts";
import type { ScreenProps } from "../screen.ts";
import { NextSteps } from "./next-steps.tsx";
import { PlayTable } from "./play-table.tsx";
import { reviewOf } from "./review.ts";
import { StartBar } from "./start-bar.tsx";
import { type PlayAction, type PlayState, playLink } from "./state.ts";

const LINK_IS_FULL = `A link keeps only the first ${numeral(MOST_LINKED_MOVES)} turns. A reload keeps them all.`;

export function Play({ state, records, dispatch }: ScreenProps<PlayState, PlayAction>) {
  const { session } = state;
  const { coach, winsHidden } = state.settings;
  const { game } = session;
  const board = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  // A review asks about every move, so the last move is shown first.
  const hasEnded = useLagging(game) === game && isOver(game);
  const review = useMemo(
    () => (hasEnded && !winsHidden ? reviewOf(game) : null),
    [game, hasEnded, winsHidden],
  );

  const start = useCallback(async (setup: Setup) => {
    dispatch({ type: "start", setup });
    // By then a dialog has closed, and the new game is drawn.
    await nextTask();
    reveal(board.current);
    board.current?.focus({ preventScroll: true });
  }, []);

  function toggleWins() {
    // A page that grew shorter would scroll under the finger.
    screen.current?.style.setProperty("min-height", `${screen.current.offsetHeight}px`);
    dispatch({ type: "hideWins", on: !winsHidden });
  }

  // The board answers first, and the table, which may have a million cells to solve, just after.
  const late = useLagging(state);
  const table = useMemo(
    () => late && <PlayTable state={late} dispatch={dispatch} onStart={start} />,
    [late],
  );

  return (
    <div class={winsHidden ? "columns play" : "columns play prints-sheet"} ref={screen}>
      <div class="stack tight">
        <SessionBoard
          session={session}
          dispatch={dispatch}
          coach={coach && !winsHidden}
          offers={{ undo: true, hint: !winsHidden }}
          element={board}
          note={review?.summary ?? (game.cursor > MOST_LINKED_MOVES ? LINK_IS_FULL : undefined)}
          actions={
            hasEnded && (
              <NextSteps game={game} review={review} records={records} dispatch={dispatch} />
            )
          }
        >
          {!winsHidden && (
            <Switch
              label="Coach"
              value={coach}
              onChange={(on) => dispatch({ type: "coach", on })}
            />
          )}
        </SessionBoard>
        {game.setup.opponent === "friend" && (
          <CopyButton
            label="Send this move"
            shareLabel="Send this move"
            text={() => linkTo({ ...playLink(state), coach: false })}
          />
        )}
        <StartBar setup={game.setup} mayLose={winsHidden} onStart={start}>
          <Button onClick={toggleWins}>{winsHidden ? "Show who wins" : "Hide who wins"}</Button>
        </StartBar>
      </div>
      {winsHidden ? (
        <section class="card stack close">
          <h2>Who wins?</h2>
          <p>
            The table, the hints and the verdicts are put away. Play from a few numbers, and see if
            you can tell which ones win for whoever starts.
          </p>
        </section>
      ) : (
        (table ?? <div class="table-to-come" />)
      )}
    </div>
  );
}

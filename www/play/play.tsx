import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SessionBoard } from "../board/session-board.tsx";
import { Switch } from "../controls/fields.tsx";
import { waitForNextTask } from "../controls/next-task.ts";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { useDeferred } from "../controls/use-deferred.ts";
import { isOver } from "../game/game.ts";
import { MOST_LINKED_MOVES } from "../game/link.ts";
import type { Setup } from "../game/setup.ts";
import type { ScreenProps } from "../screen.ts";
import { say } from "../words/say.ts";
import { describeMessageGame } from "./by-message.tsx";
import { startByMessage } from "./message-games.ts";
import { NextSteps } from "./next-steps.tsx";
import { LateTable } from "./play-table.tsx";
import { reviewGame } from "./review.ts";
import { describeVerdict } from "./review-sentences.ts";
import { StartBar } from "./start-bar.tsx";
import { catchUp, getDelivery, type PlayAction, type PlayState } from "./state.ts";

export function Play({ state, records, dispatch }: ScreenProps<PlayState, PlayAction>) {
  const { session } = state;
  const { coach, winsHidden } = state.settings;
  const { game } = session;
  const column = useRef<HTMLDivElement>(null);
  // A review analyses every move, which takes time. So the last move is drawn before it starts.
  const hasEnded = useDeferred(isOver(game) ? game : undefined) === game;
  const review = useMemo(
    () => (hasEnded && !winsHidden ? reviewGame(game) : null),
    [game, hasEnded, winsHidden],
  );
  const linkLimit =
    game.cursor > MOST_LINKED_MOVES
      ? say("play-link-limit", { max: MOST_LINKED_MOVES })
      : undefined;

  useLayoutEffect(() => {
    if (catchUp(state, records) !== state) dispatch({ type: "catchUp" });
  });

  const start = useCallback(async (setup: Setup) => {
    dispatch({ type: "start", setup: setup.you ? startByMessage(setup) : setup });
    // Wait until any dialog has closed and the new game is drawn.
    await waitForNextTask();
    scrollIntoView(column.current?.querySelector(".board"));
    // The focus goes to "Your turn", not to a move, which a second Enter would play.
    column.current?.querySelector<HTMLElement>(".status")?.focus();
  }, []);

  return (
    <div class={winsHidden ? "columns play" : "columns play prints-sheet"}>
      <div ref={column}>
        <SessionBoard
          session={session}
          dispatch={dispatch}
          coach={coach && !winsHidden}
          offers={winsHidden ? ["undo"] : ["undo", "hint"]}
          isFinal={getDelivery(state) !== undefined}
          note={review ? describeVerdict(game, review) : linkLimit}
          actions={
            hasEnded && (
              <NextSteps game={game} review={review} records={records} dispatch={dispatch} />
            )
          }
          {...(game.setup.you && describeMessageGame(state, review, dispatch))}
        >
          {!winsHidden && (
            <Switch
              label={say("play-coach")}
              value={coach}
              onChange={(on) => dispatch({ type: "coach", on })}
            />
          )}
        </SessionBoard>
        <StartBar setup={game.setup} mayLose={winsHidden} onStart={start} />
      </div>
      <LateTable state={state} dispatch={dispatch} onStart={start} />
    </div>
  );
}

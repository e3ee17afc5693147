// Two friends play by sending each other links. There are three states: move, send and wait.
import type { BoardProps } from "../board/board.tsx";
import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import { Button } from "../controls/button.tsx";
import { isOver, isWaiting } from "../game/game.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { hasMoveToSend, makeRematch } from "./message-games.ts";
import type { Review } from "./review.ts";
import { ReviewButton } from "./review-dialog.tsx";
import { getDelivery, type PlayAction, type PlayState, writeLinkToShare } from "./state.ts";

type BoardParts = Pick<BoardProps, "headline" | "note" | "actions">;

/** What the board says and offers when the player at this screen has no move to make. */
export function describeMessageGame(
  state: PlayState,
  review: Review | null,
  dispatch: (action: PlayAction) => void,
): BoardParts {
  const { game } = state.session;
  const friend = game.setup.you === "alice" ? "bob" : "alice";
  const sent = getDelivery(state);
  const movedLast = hasMoveToSend(game);
  const mustSend = movedLast && !sent;

  const label = say(sent ? "play-send-again" : "play-send");
  const send = movedLast && (
    <CopyButton
      class={mustSend ? "primary" : undefined}
      label={label}
      shareLabel={label}
      text={() => makeLink(writeLinkToShare(state))}
      onDone={(how) => dispatch({ type: "sent", how })}
    />
  );

  if (isOver(game)) {
    return {
      // The note is the same before and after sending, so that the button does not move.
      note: movedLast
        ? say("play-friend-sees-result", { friend })
        : say("play-rematch-order", { youStart: friend === "alice" }),
      actions: (
        <>
          {send}
          <Button
            class={mustSend ? undefined : "primary"}
            data-next-focus={!mustSend || undefined}
            // A rematch would hide the last move, which the friend is waiting for.
            unavailable={mustSend}
            onClick={() => dispatch({ type: "start", setup: makeRematch(game.setup) })}
          >
            {say("play-rematch")}
          </Button>
          {review && <ReviewButton game={game} review={review} />}
        </>
      ),
    };
  }
  if (!isWaiting(game)) return {};
  if (mustSend) return { headline: say("play-now-send", { friend }), actions: send };
  return {
    headline: joinSentences(sent === "shared" && say("play-sent"), say("play-waiting", { friend })),
    note: joinSentences(
      sent === "copied" && say("play-paste-link", { friend }),
      sent ? say("play-open-reply", { friend }) : say("play-friend-starts"),
    ),
    actions: send,
  };
}

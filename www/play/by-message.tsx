// A game between friends who send each other its link.
import type { BoardProps } from "../board/board.tsx";
import { moverName } from "../board/narration.ts";
import { CopyButton } from "../browser/copy-button.tsx";
import { linkTo } from "../browser/links.ts";
import { Button } from "../controls/button.tsx";
import { isOver, isWaiting } from "../game/game.ts";
import { isSent, linkForMover, type PlayAction, type PlayState } from "./state.ts";

interface Props {
  state: PlayState;
  dispatch: (action: PlayAction) => void;
}

export function SendButton({ state, dispatch, ...look }: Props & { class: string }) {
  const { setup, cursor } = state.session.game;
  const label = setup.you && cursor === 0 ? "Send the game" : "Send this move";
  return (
    <CopyButton
      {...look}
      label={label}
      shareLabel={label}
      text={() => linkTo(linkForMover(state))}
      onDone={() => dispatch({ type: "sent" })}
    />
  );
}

/** What the board says and offers to one side, once that side has no move to make. */
export function byMessage({ state, dispatch }: Props): Pick<BoardProps, "note" | "actions"> {
  const { game } = state.session;
  const { setup } = game;
  if (isWaiting(game)) {
    const friend = moverName(game);
    const before = isOver(game)
      ? `Send your last move, so that ${friend} sees who won.`
      : undefined;
    const after = isOver(game) ? "" : " Then open the link that comes back.";
    return {
      note: isSent(state) ? `Give ${friend} the link in a message.${after}` : before,
      actions: <SendButton class="primary" state={state} dispatch={dispatch} />,
    };
  }
  if (!isOver(game)) return {};
  const you = setup.you === "alice" ? "bob" : "alice";
  const rematch = () => dispatch({ type: "start", setup: { ...setup, you } });
  return {
    note: `In a rematch you change sides, and go ${you === "alice" ? "first" : "second"}.`,
    actions: (
      <Button class="primary" data-rest onClick={rematch}>
        Rematch
      </Button>
    ),
  };
}

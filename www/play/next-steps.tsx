import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import type { Game } from "../game/game.ts";
import type { SessionAction } from "../game/session.ts";
import type { NextStep, Review } from "./review.ts";
import { ReviewDialog } from "./review-dialog.tsx";
import { randomSetup } from "./starts.ts";

interface Props {
  game: Game;
  review: Review;
  dispatch: (action: SessionAction) => void;
}

/** What a finished game offers in place of its moves. */
export function NextSteps({ game, review, dispatch }: Props) {
  const { label, action } = offerOf(game, review.next);
  return (
    <>
      <Button class="primary" onClick={() => dispatch(action())}>
        {label}
      </Button>
      <DialogButton label="Review">
        {(close) => <ReviewDialog game={game} review={review} onClose={close} />}
      </DialogButton>
    </>
  );
}

function offerOf({ setup }: Game, next: NextStep): { label: string; action: () => SessionAction } {
  switch (next.kind) {
    case "retry":
      return { label: "Retry the mistake", action: () => ({ type: "retry", cursor: next.cursor }) };
    case "faster":
      return { label: "Win in fewer moves", action: () => ({ type: "start", setup }) };
    case "swap": {
      const first = setup.first === "you" ? "computer" : "you";
      return {
        label: first === "you" ? "Go first this time" : "Let the computer start",
        action: () => ({ type: "start", setup: { ...setup, first } }),
      };
    }
    case "another":
      return {
        label: "Play another",
        action: () => ({ type: "start", setup: randomSetup(setup).value ?? setup }),
      };
  }
}

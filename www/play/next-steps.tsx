import type { Records } from "../browser/records.ts";
import { useToday } from "../browser/today.ts";
import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import type { Game } from "../game/game.ts";
import type { SessionAction } from "../game/session.ts";
import { WORK } from "../puzzles/progress.ts";
import type { NextStep, Review } from "./review.ts";
import { ReviewDialog } from "./review-dialog.tsx";
import { randomSetup } from "./starts.ts";

interface Props {
  game: Game;
  /** Null while who wins is hidden. */
  review: Review | null;
  records: Records;
  dispatch: (action: SessionAction) => void;
}

/** What a finished game offers in place of its moves. */
export function NextSteps({ game, review, records, dispatch }: Props) {
  const { label, action } = offerOf(game, review?.next);
  const today = useToday();
  return (
    <>
      <Button class="primary" data-rest onClick={() => dispatch(action())}>
        {label}
      </Button>
      {review && (
        <DialogButton label="Review">
          <ReviewDialog game={game} review={review} />
        </DialogButton>
      )}
      {!records.get(WORK, today)?.solved && (
        <a class="way-on" href={`#puzzle=${today}`}>
          Try today’s puzzle
        </a>
      )}
    </>
  );
}

function offerOf({ setup }: Game, next?: NextStep): { label: string; action: () => SessionAction } {
  switch (next?.kind) {
    case undefined:
      return { label: "Play again", action: () => ({ type: "start", setup }) };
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

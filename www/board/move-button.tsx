import type { Move } from "divisor-game";
import { useId } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { findOutcome } from "../explainer/moves.ts";
import type { Choice, Game } from "../game/game.ts";
import { splitDigits } from "../words/format.ts";
import { say } from "../words/say.ts";
import { describeOutcome, type Hint, labelOutcome } from "./advice.ts";

/** What the board passes to each move's button. */
export interface Turn {
  game: Game;
  /** The coach's values for the moves of all piles. */
  valued: readonly Move[] | null;
  /** Whether each pile shows its tokens. */
  tokens: boolean;
  hint: Hint | null | undefined;
  /** The move that the counters show. */
  preview: Choice | null;
  /** True on the computer's turn, and on the friend's turn in a game by message. */
  waiting: boolean;
  onMove: (choice: Choice) => void;
  onPreview: (choice: Choice | null) => void;
}

export function MoveButton({
  turn,
  choice,
  ...item
}: {
  turn: Turn;
  choice: Choice;
  "data-from"?: number;
}) {
  const { game, valued, waiting, onPreview } = turn;
  const verdictId = useId();
  const isThis = (other?: Partial<Choice> | null) =>
    other?.pile === choice.pile && other.subtract === choice.subtract;
  const value = valued?.find(isThis);
  const outcome = value && findOutcome(value);
  const name = say(game.setup.piles.length > 1 ? "board-subtract-from-pile" : "board-subtract", {
    // Plain digits, as someone who uses voice control would say them.
    subtract: String(choice.subtract),
    pile: choice.pile + 1,
  });
  const preview = () => waiting || isThis(turn.preview) || onPreview(choice);
  const endPreview = () => isThis(turn.preview) && onPreview(null);
  return (
    <li class="move" {...item} data-wins={outcome?.wins}>
      <Button
        class={isThis(turn.hint) ? "hinted" : isThis(turn.preview) ? "previewed" : undefined}
        aria-label={name}
        aria-describedby={outcome && verdictId}
        data-next-focus
        unavailable={waiting}
        onClick={() => turn.onMove(choice)}
        // Not onPointerEnter: that fires when a new button appears under a pointer that has not moved.
        onPointerMove={preview}
        onPointerDown={preview}
        onPointerLeave={endPreview}
        // No preview when keep-focus.ts moves the focus here, so that the last move stays on show.
        onFocus={({ relatedTarget, currentTarget }) =>
          (relatedTarget as Element | null)?.contains(currentTarget) || preview()
        }
        onBlur={endPreview}
      >
        <span class={choice.subtract >= 100 ? "amount long" : "amount"} translate={false}>
          −
          {/* Gaps instead of separators, so that the text matches the name that voice control uses. */}
          {[...splitDigits(choice.subtract).entries()].map(([place, digits]) => (
            <span key={place}>{digits}</span>
          ))}
        </span>
      </Button>
      {outcome && (
        <>
          <small aria-hidden="true">{labelOutcome(game, outcome)}</small>
          <span id={verdictId} hidden>
            {/* Like the name, the description has no full stop. */}
            {describeOutcome(game, outcome).replace(/\p{P}$/u, "")}
          </span>
        </>
      )}
    </li>
  );
}

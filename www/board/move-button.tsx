import { useId } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import type { Choice, Game } from "../state/game.ts";
import { takenPhrase } from "../state/narration.ts";
import { numeral } from "../state/words.ts";

interface Props {
  game: Game;
  choice: Choice;
  verdict: { good: boolean; text: string } | undefined;
  hinted: boolean;
  unavailable: boolean;
  onPlay: (choice: Choice) => void;
  onPreview: (subtract: number | null) => void;
}

export function MoveButton({
  game,
  choice,
  verdict,
  hinted,
  unavailable,
  onPlay,
  onPreview,
}: Props) {
  const verdictId = useId();
  const preview = () => unavailable || onPreview(choice.subtract);
  const endPreview = () => onPreview(null);
  return (
    <li class="move" data-good={verdict?.good}>
      <Button
        class={hinted ? "hinted" : undefined}
        aria-label={`Subtract ${takenPhrase(game, choice, String)}`}
        aria-describedby={verdict && verdictId}
        unavailable={unavailable}
        // Between friends there is no pause, so a double tap would play both players' moves.
        onClick={({ detail }) => (detail > 1 && game.setup.opponent === "friend") || onPlay(choice)}
        // Not on entering: a new button under a resting pointer would cut the last move's picture short.
        onPointerMove={preview}
        onPointerDown={preview}
        onPointerLeave={endPreview}
        onFocus={preview}
        onBlur={endPreview}
      >
        −{/* Spaced, not punctuated, so that what is seen is what voice control is told. */}
        {[...numeral(choice.subtract).split(",").entries()].map(([place, digits]) => (
          <span key={place}>{digits}</span>
        ))}
      </Button>
      {verdict && <small id={verdictId}>{verdict.text}</small>}
    </li>
  );
}

import { useMemo } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import type { Game } from "../state/game.ts";
import { moveSentence } from "../state/narration.ts";
import { reviewOf } from "../state/review.ts";
import { numeral } from "../state/words.ts";

const MOVES_ON_A_PAGE = 20;

interface Props {
  game: Game;
  withVerdicts: boolean;
  onRetry: (cursor: number) => void;
}

export function Review({ game, withVerdicts, onRetry }: Props) {
  const review = useMemo(() => (withVerdicts ? reviewOf(game) : null), [game, withVerdicts]);
  const [turnedTo, turnTo] = useStateFor<number>(game);
  const retryAt = review?.retryAt;
  const from =
    turnedTo ?? Math.floor((review?.slips.at(-1) ?? 0) / MOVES_ON_A_PAGE) * MOVES_ON_A_PAGE;
  const to = Math.min(from + MOVES_ON_A_PAGE, game.cursor);

  return (
    <section class="card stack close" aria-label="Review">
      <h2>Review</h2>
      {review &&
        [...review.findings, review.length].map((text) => text && <p key={text}>{text}</p>)}
      <div class="row">
        <Button class="primary" onClick={() => onRetry(retryAt ?? 0)}>
          {retryAt === undefined ? "Try again from the start" : "Try again from here"}
        </Button>
        {retryAt !== undefined && (
          <span class="note">Goes back to move {numeral(retryAt + 1)}.</span>
        )}
      </div>
      <ol class="played" start={from + 1}>
        {Array.from({ length: to - from }, (_, offset) => from + offset).map((index) => (
          <li key={index}>
            {moveSentence(game, index)}{" "}
            {review?.slips.includes(index) && <strong>Gave the win away.</strong>}
          </li>
        ))}
      </ol>
      {game.cursor > MOVES_ON_A_PAGE && (
        <div class="row">
          <Button unavailable={from === 0} onClick={() => turnTo(from - MOVES_ON_A_PAGE)}>
            Earlier moves
          </Button>
          <Button unavailable={to === game.cursor} onClick={() => turnTo(to)}>
            Later moves
          </Button>
        </div>
      )}
    </section>
  );
}

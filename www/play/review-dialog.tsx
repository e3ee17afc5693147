import { useState } from "preact/hooks";
import { moveSentence } from "../board/narration.ts";
import { Dialog } from "../controls/dialog.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Pager } from "../controls/pager.tsx";
import { ideaFor } from "../explainer/rules-of-thumb.ts";
import type { Game } from "../game/game.ts";
import type { Review } from "./review.ts";

const TURNS_ON_A_PAGE = 20;

interface Props {
  game: Game;
  review: Review;
  onClose: () => void;
}

export function ReviewDialog({ game, review, onClose }: Props) {
  const lastSlip = review.slips.at(-1) ?? 0;
  const [from, setFrom] = useState(lastSlip - (lastSlip % TURNS_ON_A_PAGE));
  const length = Math.min(TURNS_ON_A_PAGE, game.cursor - from);
  return (
    <Dialog title="Review" height={30} onClose={onClose}>
      {review.findings.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <h3>How to win</h3>
      {ideaFor(game.setup.piles, game.setup.rules).map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Disclosure summary="Every move">
        <Pager
          noun="moves"
          total={game.cursor}
          perPage={TURNS_ON_A_PAGE}
          from={from}
          onChange={setFrom}
        />
        <ul class="played">
          {Array.from({ length }, (_, offset) => from + offset).map((index) => (
            <li key={index}>
              {moveSentence(game, index)}{" "}
              {review.slips.includes(index) && <strong>Gave the win away.</strong>}
            </li>
          ))}
        </ul>
      </Disclosure>
    </Dialog>
  );
}

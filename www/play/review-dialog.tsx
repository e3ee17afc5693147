import { narrateMove } from "../board/narration.ts";
import { Dialog } from "../controls/dialog.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { PagedList } from "../controls/paged-list.tsx";
import { explainWhoWins } from "../explainer/rule-sentences.ts";
import type { Game } from "../game/game.ts";
import { say } from "../words/say.ts";
import type { Review } from "./review.ts";
import { listFindings } from "./review-sentences.ts";

interface Props {
  game: Game;
  review: Review;
}

export function ReviewButton(props: Props) {
  return (
    <DialogButton label={say("play-review")}>
      <ReviewDialog {...props} />
    </DialogButton>
  );
}

function ReviewDialog({ game, review }: Props) {
  const { slips } = review;
  return (
    <Dialog title={say("play-review")} height={30}>
      {listFindings(game, review).map((text) => (
        <p key={text}>{text}</p>
      ))}
      <h3>{say("play-how-to-win")}</h3>
      {explainWhoWins(game.setup.piles, game.setup.rules).map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Disclosure summary={say("play-every-move")}>
        <PagedList
          noun="moves"
          class="played"
          items={game.moves}
          perPage={20}
          opensAt={slips.at(-1)}
        >
          {(_, index) => (
            <li key={index}>
              {narrateMove(game, index)}{" "}
              {slips.includes(index) && <strong>{say("play-slip-label")}</strong>}
            </li>
          )}
        </PagedList>
      </Disclosure>
    </Dialog>
  );
}

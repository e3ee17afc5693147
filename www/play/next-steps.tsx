// The buttons that replace the moves when a game is over.
import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import type { Records } from "../browser/records.ts";
import { useToday } from "../browser/today.ts";
import { Button } from "../controls/button.tsx";
import { findForcedWinner, type Game } from "../game/game.ts";
import { writeSetup } from "../game/link.ts";
import { isComputer } from "../game/players.ts";
import type { SessionAction } from "../game/session.ts";
import { restoreStarter, type Setup, swapStarter } from "../game/setup.ts";
import { hasSolvedAnyPuzzle, PUZZLE_RECORD } from "../puzzles/progress.ts";
import { say } from "../words/say.ts";
import { countMovesByWinner, type Review, type Verdict } from "./review.ts";
import { ReviewButton } from "./review-dialog.tsx";
import { drawRandomSetup } from "./starts.ts";

interface Props {
  game: Game;
  /** Null while who wins is hidden. */
  review: Review | null;
  records: Records;
  dispatch: (action: SessionAction) => void;
}

export function NextSteps({ game, review, records, dispatch }: Props) {
  const { label, getAction } = chooseNextStep(game.setup, review?.verdict);
  return (
    <>
      <Button class="primary" data-next-focus onClick={() => dispatch(getAction())}>
        {label}
      </Button>
      {review && <ReviewButton game={game} review={review} />}
      <div class="row other-steps">
        <OtherOpponent game={game} review={review} dispatch={dispatch} />
        <PuzzleLink records={records} />
      </div>
    </>
  );
}

const start = (setup: Setup): SessionAction => ({ type: "start", setup });

export function chooseNextStep(
  setup: Setup,
  verdict: Verdict | undefined,
): { label: string; getAction: () => SessionAction } {
  switch (verdict?.kind) {
    case undefined:
      return { label: say("play-again"), getAction: () => start(setup) };
    case "slip":
      return {
        label: say("play-retry"),
        getAction: () => ({ type: "retry", cursor: verdict.index }),
      };
    case "unwinnable":
      return {
        label: say(setup.first === "you" ? "play-let-computer-start" : "play-go-first"),
        getAction: () => start(swapStarter(setup)),
      };
    case "slow":
      return { label: say("play-win-faster"), getAction: () => start(setup) };
    default:
      return {
        label: say("play-another"),
        getAction: () => start(drawRandomSetup(restoreStarter(setup)).value ?? setup),
      };
  }
}

/** After a game against the computer: an easier computer for a loss, and a friend for a win. */
function OtherOpponent({ game, review, dispatch }: Omit<Props, "records">) {
  const { setup } = game;
  const { opponent, piles } = setup;
  if (opponent === "friend") return null;
  if (isComputer(setup, findForcedWinner(game))) {
    return opponent === "easy" ? null : (
      <Button class="link" onClick={() => dispatch(start({ ...setup, opponent: "easy" }))}>
        {say("play-easier-opponent")}
      </Button>
    );
  }
  const label = say("play-challenge");
  const writeChallenge = () => {
    const boast = say("play-challenge-text", { opponent, piles, moves: countMovesByWinner(game) });
    return `${boast}\n${makeLink({ ...writeSetup(setup), table: !review && "hidden" })}`;
  };
  return <CopyButton class="link" label={label} shareLabel={label} text={writeChallenge} />;
}

/** A daily puzzle can be hard, so someone who has solved no puzzle begins on the ladder. */
function PuzzleLink({ records }: Pick<Props, "records">) {
  const today = useToday();
  if (records.get(PUZZLE_RECORD, today)?.solved) return null;
  const isNewcomer = !hasSolvedAnyPuzzle(records);
  return (
    <a class="link" href={`#puzzle=${isNewcomer ? 1 : today}`}>
      {say(isNewcomer ? "play-try-first-puzzle" : "play-try-daily-puzzle")}
    </a>
  );
}

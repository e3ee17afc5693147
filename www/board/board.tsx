import { analyze, type Move } from "divisor-game";
import { Fragment, type RefObject } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Switch } from "../controls/fields.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { type Choice, isOver, moverAt, pilesAt } from "../state/game.ts";
import { hintFor, recentSentences, turnSentence } from "../state/narration.ts";
import { type Action, canRedo, canUndo, type Session } from "../state/session.ts";
import { CopyLink } from "./copy-link.tsx";
import { Pile } from "./pile.tsx";
import { useSteadyBoard } from "./use-steady-board.ts";

interface Props {
  session: Session;
  dispatch: (action: Action) => void;
  element: RefObject<HTMLElement | null>;
}

export function Board({ session, dispatch, element }: Props) {
  const { game, sheet } = session;
  const piles = pilesAt(game);
  const [coach, setCoach] = useState(false);
  const [askedHint, setHint] = useStateFor<{ move: Move; sentence: string }>(game);
  const hint = sheet.answersHidden ? null : askedHint;
  const coaching = coach && !sheet.answersHidden;
  const valued = useMemo(
    () => (coaching ? analyze(piles, game.setup.rules).moves : null),
    [coaching, piles, game.setup.rules],
  );
  const over = isOver(game);
  const waiting = moverAt(game) === "the computer";

  useSteadyBoard(element);

  const play = (choice: Choice) => dispatch({ type: "move", game, choice });

  return (
    <div class="stack close">
      <section class="board" aria-label="Board" tabIndex={-1} ref={element}>
        {/* Not atomic, so that a reply is announced without the move before it over again. */}
        <p role="status" aria-atomic="false" class={over ? "status over" : "status"}>
          {recentSentences(session).map((sentence) => (
            <Fragment key={sentence}>
              <span>{sentence}</span>{" "}
            </Fragment>
          ))}
          <strong key={game.cursor}>{turnSentence(game)}</strong>
        </p>
        <div class={piles.length > 1 ? "piles several" : "piles"}>
          {[...piles.keys()].map((index) => (
            <Pile
              key={index}
              game={game}
              index={index}
              waiting={waiting}
              valued={valued}
              hinted={hint?.move}
              onPlay={play}
            />
          ))}
        </div>
      </section>
      <div class="row tools">
        <Button unavailable={!canUndo(session)} onClick={() => dispatch({ type: "undo" })}>
          Undo
        </Button>
        <Button unavailable={!canRedo(session)} onClick={() => dispatch({ type: "redo" })}>
          Redo
        </Button>
        <Button
          unavailable={sheet.answersHidden || over || waiting}
          onClick={() => setHint(hintFor(game))}
        >
          Hint
        </Button>
        <p class="hint whole-row" aria-live="polite">
          {hint?.sentence}
        </p>
        <Switch label="Coach" value={coaching} disabled={sheet.answersHidden} onChange={setCoach} />
        <CopyLink session={session} />
      </div>

      {coaching && (
        <p class="note">
          Verdicts assume perfect play. A count includes the marked move and both players’ after it.
        </p>
      )}
      {sheet.answersHidden && (
        <p class="note">Hint, coach and lesson are off while the answers are hidden.</p>
      )}
    </div>
  );
}

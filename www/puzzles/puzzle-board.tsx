import { useId, useMemo, useRef } from "preact/hooks";
import { Board, scrollToBoard } from "../board/board.tsx";
import { useComputer } from "../board/use-computer.ts";
import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import { Button } from "../controls/button.tsx";
import { DialogButton } from "../controls/dialog-button.tsx";
import { hasTokens } from "../explainer/tokens.ts";
import { TokenSum } from "../explainer/tokens.tsx";
import { type Choice, isComputersTurn, play } from "../game/game.ts";
import type { Cause } from "../game/session.ts";
import { say } from "../words/say.ts";
import { type Attempt, isAtStart, isSlip, judgePhase } from "./attempt.ts";
import { describeHint } from "./hint-sentences.ts";
import { findHintedLoser, listHints } from "./hints.ts";
import { IdeaDialog } from "./idea-dialog.tsx";
import { describeNote } from "./note-sentences.ts";
import { chooseNote } from "./notes.ts";
import { isStarAtStake, isStarredTry, type PuzzleRecord } from "./progress.ts";
import { findFirstLoser } from "./reasons.ts";
import { describeSolution, writeHeadline } from "./sentences.ts";
import type { PuzzlesAction } from "./state.ts";

interface Props {
  id: string;
  attempt: Attempt;
  record: PuzzleRecord;
  cause: Cause;
  /** Such as "3 of 42 solved". Shown once the puzzle is solved. */
  tally: string;
  /** Null when no other puzzle is left to solve. */
  onNext: (() => void) | null;
  dispatch: (action: PuzzlesAction) => void;
}

export function PuzzleBoard(props: Props) {
  const { id, attempt, record, cause, onNext, dispatch } = props;
  const { puzzle, game, phase } = attempt;
  const room = useRef<HTMLDivElement>(null);
  const costId = useId();
  useComputer(phase === "playing" ? game : null, dispatch);
  const canHint = phase === "choosing" || (phase === "playing" && !isComputersTurn(game));
  const asked = canHint ? (record.hints ?? 0) : 0;
  const hint = useMemo(
    () => (asked > 0 ? listHints(attempt).slice(0, asked).at(-1) : null),
    [attempt, asked],
  );
  const note = useMemo(() => chooseNote(attempt), [attempt]);
  const loser = hint && "loser" in hint ? hint.loser : findHintedLoser(attempt, record);
  const isSolved = phase === "solved";
  const isStarred = isSolved && isStarredTry(record);

  function giveHint() {
    dispatch({ type: "hint" });
    scrollToBoard(room.current);
  }

  function makeMove(choice: Choice) {
    dispatch({ type: "move", game, choice });
    if (judgePhase(puzzle, play(game, choice)) !== "playing") scrollToBoard(room.current);
  }

  return (
    <div ref={room}>
      <Board
        game={game}
        cause={cause}
        hint={hint && { ...hint, sentence: describeHint(hint, puzzle.piles.length) }}
        tokens={asked > 0}
        mark={isStarred ? "★" : "✓"}
        picture={
          isSolved && (
            <>
              <p class="tally">{props.tally}</p>
              {/* A race's note is about speed, which tokens do not show. */}
              {puzzle.kind !== "fast" && hasTokens(puzzle.piles, puzzle.rules) && (
                <TokenSum piles={findFirstLoser(game)} rules={puzzle.rules} />
              )}
            </>
          )
        }
        headline={writeHeadline(attempt, isStarred)}
        note={note ? describeNote(note) : undefined}
        // Without the key, Preact would reuse the focused button for the next phase's action.
        actions={phase !== "playing" && <NextActions key={`${id} ${phase}`} {...props} />}
        onMove={makeMove}
      />
      <div class="row tools">
        <Button
          class="quiet"
          unavailable={isAtStart(attempt)}
          onClick={() => dispatch({ type: "restart" })}
        >
          {say("puzzles-restart")}
        </Button>
        {isSolved ? (
          <CopyButton
            class="quiet"
            label={say("puzzles-copy-result")}
            shareLabel={say("puzzles-share-result")}
            text={() => describeSolution(id, attempt, isStarred, makeLink({ puzzle: id }))}
          />
        ) : (
          <>
            <Button
              class="quiet"
              unavailable={!canHint}
              aria-describedby={isStarAtStake(record) ? costId : undefined}
              onClick={giveHint}
            >
              {say("puzzles-hint")}
            </Button>
            <Button class="quiet" idle={!onNext} onClick={() => onNext?.()}>
              {say("puzzles-skip")}
            </Button>
          </>
        )}
        <DialogButton
          class="quiet"
          label={say("puzzles-idea")}
          aria-label={say("puzzles-idea-spoken")}
        >
          <IdeaDialog
            puzzle={puzzle}
            loser={isSolved ? findFirstLoser(game) : loser}
            onLearn={(id) => dispatch({ type: "replay", id })}
          />
        </DialogButton>
      </div>
      <div class="note star-rule">
        <p id={costId} data-idle={!isStarAtStake(record) || undefined}>
          {say("puzzles-hint-costs-star")}
        </p>
        <p data-idle={!record.helped || undefined}>{say("puzzles-why-no-star")}</p>
      </div>
    </div>
  );
}

/** The buttons that replace the moves before the game, after a slip and at the end. */
function NextActions({ attempt, onNext, dispatch }: Props) {
  if (isSlip(attempt)) {
    return (
      <Button class="primary" data-next-focus onClick={() => dispatch({ type: "takeBack" })}>
        {say("puzzles-take-it-back")}
      </Button>
    );
  }
  if (attempt.phase === "choosing") {
    return (
      <>
        <Button data-next-focus onClick={() => dispatch({ type: "side", first: "you" })}>
          {say("puzzles-go-first")}
        </Button>
        <Button onClick={() => dispatch({ type: "side", first: "computer" })}>
          {say("puzzles-go-second")}
        </Button>
      </>
    );
  }
  return (
    onNext && (
      <Button class="primary" data-next-focus onClick={onNext}>
        {say("puzzles-next")}
      </Button>
    )
  );
}

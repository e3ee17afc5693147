import { useMemo, useRef } from "preact/hooks";
import { useToday } from "../browser/today.ts";
import { Button } from "../controls/button.tsx";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import type { ScreenProps } from "../screen.ts";
import { formatLongDate } from "../words/format.ts";
import { say } from "../words/say.ts";
import { loadAttempt } from "./attempt.ts";
import { Contents } from "./contents.tsx";
import { findOwnChapter } from "./ladder.ts";
import { findNextPuzzle, LAST_PUZZLE, PUZZLE_RECORD } from "./progress.ts";
import { PuzzleBoard } from "./puzzle-board.tsx";
import { describeGoal, describeProgress } from "./sentences.ts";
import type { PuzzlesAction, PuzzlesState } from "./state.ts";
import { Transfer } from "./transfer.tsx";

export function Puzzles({ state, records, dispatch }: ScreenProps<PuzzlesState, PuzzlesAction>) {
  const { id, cause, offered } = state;
  const saved = records.all(PUZZLE_RECORD);
  const record = saved[id];
  const today = useToday();
  // A new `attempt` restarts the computer's pause, so make one only when the game changes.
  const attempt = useMemo(() => loadAttempt(id, record), [id, record?.first, record?.moves]);
  const next = findNextPuzzle(saved, id, today, records.get(LAST_PUZZLE)?.id);
  const chapter = findOwnChapter(attempt.puzzle);
  const puzzle = useRef<HTMLDivElement>(null);

  function choose(id: string) {
    dispatch({ type: "choose", id });
    puzzle.current?.focus({ preventScroll: true });
  }

  function goTo(id: string) {
    choose(id);
    // Scroll to the board first, so that the goal is what shows if both do not fit.
    scrollIntoView(puzzle.current?.querySelector(".board"));
    scrollIntoView(puzzle.current?.firstElementChild);
  }

  return (
    <div class="columns puzzles">
      <div class="stack tight" tabIndex={-1} ref={puzzle}>
        <div class="brief">
          <h2 aria-live="polite">
            <span class="place">
              {chapter
                ? say("puzzles-place", { number: Number(id), chapter: say(chapter.title) })
                : formatLongDate(id)}
            </span>{" "}
            <span>{describeGoal(attempt)}</span>
          </h2>
          <Button class="link" idle={id === today} onClick={() => choose(today)}>
            {say("puzzles-todays-puzzle")}
          </Button>
        </div>
        <PuzzleBoard
          id={id}
          attempt={attempt}
          cause={cause}
          record={record ?? {}}
          tally={describeProgress(id, saved, today)}
          onNext={next ? () => goTo(next) : null}
          dispatch={dispatch}
        />
      </div>
      <div class="stack">
        <Contents progress={saved} current={id} today={today} onChoose={goTo} />
        <Transfer progress={saved} offered={offered} dispatch={dispatch} />
      </div>
    </div>
  );
}

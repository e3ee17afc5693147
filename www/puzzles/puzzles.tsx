import { useMemo, useRef } from "preact/hooks";
import { useToday } from "../browser/today.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { reveal } from "../controls/reveal.ts";
import { Words } from "../controls/words.tsx";
import type { ScreenProps } from "../screen.ts";
import { attemptAt } from "./attempt.ts";
import { Brief } from "./brief.tsx";
import { Contents } from "./contents.tsx";
import { chapterTeaching } from "./ladder.ts";
import { OfferDialog } from "./offer-dialog.tsx";
import { nextId, WORK } from "./progress.ts";
import { PuzzleBoard } from "./puzzle-board.tsx";
import type { PuzzlesAction, PuzzlesState } from "./state.ts";

export function Puzzles({ state, records, dispatch }: ScreenProps<PuzzlesState, PuzzlesAction>) {
  const { id, cause, offered } = state;
  const saved = records.all(WORK);
  const work = saved[id];
  const today = useToday();
  // Hints and the computer's pause last as long as this does, so other changes must not renew it.
  const attempt = useMemo(() => attemptAt(id, work), [id, work?.first, work?.moves]);
  const next = nextId(saved, id, today);
  const { title, opening, discovery } = chapterTeaching(attempt.puzzle);
  const puzzle = useRef<HTMLDivElement>(null);

  const choose = (id: string) => dispatch({ type: "choose", id });

  function goTo(id: string) {
    choose(id);
    // The goal and the board if the window holds both, and the goal if not.
    reveal(puzzle.current?.querySelector(".board"));
    reveal(puzzle.current?.firstElementChild);
    puzzle.current?.focus({ preventScroll: true });
  }

  return (
    <div class="columns puzzles">
      <div class="stack tight" tabIndex={-1} ref={puzzle}>
        <Brief id={id} attempt={attempt} onToday={() => choose(today)} />
        <PuzzleBoard
          id={id}
          attempt={attempt}
          cause={cause}
          work={work ?? {}}
          onNext={next ? () => goTo(next) : null}
          dispatch={dispatch}
        />
        <Disclosure summary="The idea behind this puzzle">
          <p>
            <b>
              <Words>{title}</Words>
            </b>
            <br />
            <Words>{`${opening} ${discovery}`}</Words>
          </p>
        </Disclosure>
      </div>
      <Contents
        progress={saved}
        current={id}
        today={today}
        onChoose={goTo}
        onClear={() => dispatch({ type: "clear" })}
      />
      {offered && (
        <OfferDialog
          offered={offered}
          progress={saved}
          onAdd={() => dispatch({ type: "addOffered" })}
          onClose={() => dispatch({ type: "closeOffer" })}
        />
      )}
    </div>
  );
}

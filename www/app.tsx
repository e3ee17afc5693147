import { render } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "./board/board.tsx";
import { Review } from "./board/review.tsx";
import { Lagging } from "./controls/lagging.tsx";
import { inSteps } from "./controls/next-task.ts";
import { Problem } from "./controls/problem.tsx";
import { Lesson } from "./lesson/lesson.tsx";
import { SetupForm } from "./setup/form.tsx";
import { isOver } from "./state/game.ts";
import { readLinkInSteps } from "./state/link.ts";
import { rulesSentence } from "./state/narration.ts";
import { type Action, type Session, sessionFrom } from "./state/session.ts";
import type { Setup } from "./state/setup.ts";
import { PrintSheet } from "./table/print-sheet.tsx";
import { SolvedTable } from "./table/solved-table.tsx";
import { useSession } from "./use-session.ts";

export async function mount(container: HTMLElement): Promise<void> {
  const { hash } = location;
  const link = await inSteps(readLinkInSteps(hash));
  // Nothing listens for a new link yet.
  if (location.hash !== hash) return mount(container);
  render(
    <>
      <header>
        <h1>Divisor Game</h1>
      </header>
      <main>
        <App opened={sessionFrom(link)} />
      </main>
      <footer>
        <p>
          Everything runs on this device. <a href="licences.txt">Licences</a>
        </p>
      </footer>
    </>,
    container,
  );
}

function App({ opened }: { opened: Session }) {
  const [session, dispatch] = useSession(opened);
  const { game, sheet } = session;
  const board = useRef<HTMLElement>(null);

  function goToBoard(action: Action) {
    dispatch(action);
    board.current?.focus();
  }
  const start = (setup: Setup) => goToBoard({ type: "start", setup });

  return (
    <>
      <p class="rules">{rulesSentence(game.setup)}</p>
      <Problem refusal={session.linkProblem} />
      <div class="columns">
        <div class="stack">
          <Board session={session} dispatch={dispatch} element={board} />
          {isOver(game) && (
            <Lagging value={game}>
              {(ended) => (
                <Review
                  game={ended}
                  withVerdicts={!sheet.answersHidden}
                  onRetry={(cursor) => goToBoard({ type: "retry", cursor })}
                />
              )}
            </Lagging>
          )}
          <SetupForm setup={game.setup} onStart={start} />
        </div>
        <Lagging key={session.visit} value={game}>
          {(shown) => (
            <SolvedTable
              game={shown}
              sheet={sheet}
              onSheet={(changes) => dispatch({ type: "sheet", changes })}
              onStart={start}
            />
          )}
        </Lagging>
      </div>
      {!sheet.answersHidden && <Lesson />}
      <PrintSheet setup={game.setup} sheet={sheet} />
    </>
  );
}

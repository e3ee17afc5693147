import { RulesLine } from "../board/rules-line.tsx";
import { Button } from "../controls/button.tsx";
import { Words } from "../controls/words.tsx";
import { WILD } from "../game/rules.ts";
import { DEFAULT_SETUP } from "../game/setup.ts";
import { longDate } from "../game/words.ts";
import type { Attempt } from "./attempt.ts";
import { chapterOf } from "./ladder.ts";
import { goalOf, TASKS } from "./sentences.ts";

interface Props {
  id: string;
  attempt: Attempt;
  onToday: () => void;
}

/** The goal and the rules. Each lies over its longest form, so the next puzzle moves nothing. */
export function Brief({ id, attempt, onToday }: Props) {
  const chapter = chapterOf(attempt.puzzle);
  return (
    <div class="brief">
      <div class="reserved" aria-live="polite">
        <Goal
          place={chapter ? `Puzzle ${id} · ${chapter.title}` : longDate(id)}
          goal={goalOf(attempt)}
        />
        <Goal place="Puzzle 00 · Several piles" goal="First or second?" />
      </div>
      <Button onClick={onToday}>Today’s puzzle</Button>
      <div class="reserved terms">
        <div>
          <Task>{TASKS[attempt.puzzle.kind]}</Task>
          <RulesLine setup={attempt.game.setup} />
        </div>
        <div>
          <Task>{TASKS.side}</Task>
          <RulesLine setup={{ ...DEFAULT_SETUP, rules: WILD }} />
        </div>
      </div>
    </div>
  );
}

function Goal({ place, goal }: { place: string; goal: string }) {
  return (
    <h2>
      <Words class="place">{place}</Words> <Words>{goal}</Words>
    </h2>
  );
}

function Task({ children }: { children: string }) {
  return (
    <p class="task">
      <Words>{children}</Words>
    </p>
  );
}

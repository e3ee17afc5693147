import { useContext } from "preact/hooks";
import { CloseDialog, Dialog } from "../controls/dialog.tsx";
import type { Piles } from "../game/setup.ts";
import { say } from "../words/say.ts";
import { findChapterCovering, findOwnChapter, getPuzzleId } from "./ladder.ts";
import { describeAnswer } from "./note-sentences.ts";
import type { Puzzle } from "./puzzle.ts";
import { listAnswers } from "./reasons.ts";
import { explainPuzzle } from "./sentences.ts";

interface Props {
  puzzle: Puzzle;
  /** The position that the winning move leaves. Undefined until the last hint or the solution. */
  loser: Piles | undefined;
  /** Called with the puzzle that the link to a chapter is about to open. */
  onLearn: (id: string) => void;
}

export function IdeaDialog({ puzzle, loser, onLearn }: Props) {
  const close = useContext(CloseDialog);
  const answers = loser ? listAnswers(loser, puzzle.rules).map(describeAnswer) : [];
  const chapter = findOwnChapter(puzzle) ? undefined : findChapterCovering(puzzle);
  const firstId = chapter?.puzzles.map(getPuzzleId)[0];
  return (
    <Dialog title={say("puzzles-idea")}>
      {explainPuzzle(puzzle).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {loser && answers.length > 0 && (
        <div class="stack close">
          <h3>{say("puzzles-why-leaving-wins", { loser })}</h3>
          <ul class="played">
            {answers.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      {firstId && (
        <a
          class="link"
          href={`#puzzle=${firstId}`}
          onClick={() => {
            close();
            onLearn(firstId);
          }}
        >
          {say("puzzles-learn-it", { chapter: say(chapter.title) })}
        </a>
      )}
    </Dialog>
  );
}

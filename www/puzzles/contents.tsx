import { Button } from "../controls/button.tsx";
import { formatDate } from "../words/format.ts";
import { say } from "../words/say.ts";
import { listLastWeek } from "./dates.ts";
import { CHAPTERS, getPuzzleId } from "./ladder.ts";
import { countDaysInRow, hasStar, type Progress } from "./progress.ts";
import { describeLadder, namePuzzle } from "./sentences.ts";

interface Props {
  progress: Progress;
  current: string;
  today: string;
  onChoose: (id: string) => void;
}

/** The last week's daily puzzles and the whole ladder, with how far the visitor has come. */
export function Contents(props: Props) {
  const { today } = props;
  const days = countDaysInRow(props.progress, today);
  return (
    <>
      <section class="card stack close">
        <Heading tally={say("puzzles-days-in-a-row", { days })}>{say("puzzles-one-a-day")}</Heading>
        <h3 class="spoken">{say("puzzles-last-week")}</h3>
        <div class="tiles week">
          {listLastWeek(today).map((id) => (
            <div key={id} class={id === today ? "today" : undefined}>
              <span>
                {id === today ? say("puzzles-today") : formatDate(id, { weekday: "short" })}
              </span>
              <Tile id={id} number={formatDate(id, { day: "numeric" })} {...props} />
              <span>{formatDate(id, { month: "short" })}</span>
            </div>
          ))}
        </div>
      </section>
      <section class="card stack close">
        <Heading tally={describeLadder(props.progress)}>{say("puzzles-ladder")}</Heading>
        {CHAPTERS.map(({ title, puzzles }) => (
          <div key={title} class="stack tight chapter">
            <h3>{say(title)}</h3>
            <div class="row tight tiles">
              {puzzles.map(getPuzzleId).map((id) => (
                <Tile key={id} id={id} number={id} {...props} />
              ))}
            </div>
          </div>
        ))}
        <p class="note">{say("puzzles-legend")}</p>
      </section>
    </>
  );
}

function Heading({ tally, children }: { tally: string; children: string }) {
  return (
    <div class="row spread">
      <h2>{children}</h2>
      <p class="note">{tally}</p>
    </div>
  );
}

function Tile({ id, number, progress, current, onChoose }: Props & { id: string; number: string }) {
  const record = progress[id];
  const [puzzle, star] = [namePuzzle(id), hasStar(record)];
  const mark = star ? "★" : "✓";
  return (
    <Button
      aria-label={record?.solved ? say("puzzles-solved-tile", { puzzle, star }) : puzzle}
      aria-current={id === current || undefined}
      data-mark={record?.solved && mark}
      onClick={() => onChoose(id)}
    >
      <span translate={false}>{number}</span>
    </Button>
  );
}

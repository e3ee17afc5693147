import { Button } from "../controls/button.tsx";
import { formatCount } from "../game/words.ts";
import { formatDate } from "../words/format.ts";
import { addDays } from "./dates.ts";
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
  const week = [-6, -5, -4, -3, -2, -1, 0].map((days) => addDays(today, days));
  return (
    <>
      <section class="card stack close">
        <Heading tally={`${formatCount(countDaysInRow(props.progress, today), "day")} in a row`}>
          One a day
        </Heading>
        <h3 class="spoken">Last 7 days</h3>
        <div class="tiles week">
          {week.map((id) => (
            <div key={id} class={id === today ? "today" : undefined}>
              <span>{id === today ? "Today" : formatDate(id, { weekday: "short" })}</span>
              <Tile id={id} number={formatDate(id, { day: "numeric" })} {...props} />
              <span>{formatDate(id, { month: "short" })}</span>
            </div>
          ))}
        </div>
      </section>
      <section class="card stack close">
        <Heading tally={describeLadder(props.progress)}>The ladder</Heading>
        {CHAPTERS.map(({ title, puzzles }) => (
          <div key={title} class="stack tight chapter">
            <h3>{title}</h3>
            <div class="row tight tiles">
              {puzzles.map(getPuzzleId).map((id) => (
                <Tile key={id} id={id} number={id} {...props} />
              ))}
            </div>
          </div>
        ))}
        <p class="note">✓ means solved. ★ means solved with no hint and no mistake.</p>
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
  const work = progress[id];
  const [mark, spoken] = hasStar(work)
    ? ["★", ", solved with no hint or slip"]
    : work?.solved
      ? ["✓", ", solved"]
      : ["", ""];
  return (
    <Button
      aria-label={namePuzzle(id) + spoken}
      aria-current={id === current || undefined}
      data-mark={mark || undefined}
      onClick={() => onChoose(id)}
    >
      <span translate={false}>{number}</span>
    </Button>
  );
}

import { analyze, legalMoves } from "divisor-game";
import type { ComponentChildren, Ref } from "preact";
import { useMemo } from "preact/hooks";
import { reveal } from "../controls/reveal.ts";
import { useStateFor } from "../controls/use-state-for.ts";
import { Words } from "../controls/words.tsx";
import type { Hint } from "../explainer/moves.ts";
import { type Choice, type Game, isComputersTurn, pilesAt } from "../game/game.ts";
import type { Cause } from "../game/session.ts";
import { Aim } from "./aim.tsx";
import { hasCounters, type Layout } from "./counters.tsx";
import type { Turn } from "./move-button.tsx";
import { endingOf } from "./narration.ts";
import { Pile } from "./pile.tsx";
import { Status } from "./status.tsx";

/** No smaller number has more than five moves, which leaves more of the board to the counters. */
const FIRST_WITH_MANY_MOVES = 24;

interface Props {
  game: Game;
  cause?: Cause;
  coach?: boolean;
  hint?: Hint | null;
  /** Said at the foot while there is no hint. */
  note?: string;
  /** Said in place of whose turn it is. */
  headline?: string;
  /** Buttons that take the place of the moves, as when the game is over. */
  actions?: ComponentChildren;
  element?: Ref<HTMLDivElement>;
  onMove: (choice: Choice) => void;
}

/** Brings a board's hint or note into view, with all else in `room` if the window holds it. */
export function revealNote(room: Element | null): void {
  reveal(room);
  reveal(room?.querySelector(".foot"));
}

/** Shows a game and reports the moves that are pressed. Its height does not follow the game. */
export function Board(props: Props) {
  const { game, cause = "onward", coach = false, hint, headline, actions, onMove } = props;
  const { rules } = game.setup;
  const piles = pilesAt(game);
  const moves = useMemo(() => piles.map((pile) => legalMoves(pile, rules)), [piles, rules]);
  const waiting = isComputersTurn(game);
  const coaching = coach && !waiting;
  const valued = useMemo(
    () => (coaching ? analyze(piles, rules).moves : null),
    [coaching, piles, rules],
  );
  const [preview, onPreview] = useStateFor<Choice>(game);
  const turn: Turn = { game, valued, hint, preview, waiting, onMove, onPreview };

  const layout = piles.length === 1 ? "whole" : piles.length === 2 || actions ? "column" : "strip";
  const largest = Math.max(...game.setup.piles);
  const last = cause === "onward" ? game.moves[game.cursor - 1] : undefined;
  const note = hint?.sentence ?? props.note;

  return (
    <div class="board-room">
      {/* biome-ignore lint/a11y/useSemanticElements: no form; and as landmarks, two boards would clash */}
      <div
        role="group"
        class="board"
        aria-label="Board"
        data-ending={endingOf(game)}
        data-taker={last && isComputersTurn(game, game.cursor - 1) ? "computer" : undefined}
        style={{ "--piles": piles.length }}
        tabIndex={-1}
        ref={props.element}
      >
        <Aim piles={piles} rules={rules} />
        <Status game={game} cause={cause} headline={headline} />
        <div
          class={`piles ${layout}`}
          data-few-moves={(largest < FIRST_WITH_MANY_MOVES && !coach) || undefined}
          data-long={largest >= 1000 || undefined}
        >
          {[...piles.keys()].map((pile) => (
            <Pile
              key={pile}
              turn={turn}
              pile={pile}
              layout={layout}
              moves={actions ? null : (moves[pile] ?? [])}
              taken={last?.pile === pile ? last.subtract : 0}
            />
          ))}
          {actions && <div class="row actions">{actions}</div>}
        </div>
        <div class="foot">
          <p aria-live="polite">{note && <Words>{note}</Words>}</p>
          {!note && !actions && (
            <p class="tip">
              <Words>{tipFor(turn, layout)}</Words>
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

/** How to read the board, in the room that is kept for hints. */
function tipFor({ game, preview, valued }: Turn, layout: Layout): string {
  const piles = pilesAt(game);
  const size = (preview && piles[preview.pile]) ?? Infinity;
  if (preview && hasCounters(size, layout)) {
    const { subtract } = preview;
    return `${size} is ${size / subtract} rows of ${subtract}. Take one row, and ${size - subtract} is left.`;
  }
  if (valued) return "Verdicts count the winner’s moves in perfect play.";
  const canPress =
    layout !== "strip" && piles.some((pile) => pile > 1 && hasCounters(pile, layout));
  return canPress ? "Press the counters to see each move as rows." : "";
}

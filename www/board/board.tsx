import { analyze, legalMoves } from "divisor-game";
import type { ComponentChildren, Ref } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { reveal } from "../controls/reveal.ts";
import { useStateFor } from "../controls/use-state-for.ts";
import { Words } from "../controls/words.tsx";
import { type Choice, type Game, isComputersTurn, pilesAt } from "../game/game.ts";
import type { Cause } from "../game/session.ts";
import { type Setup, sameSetup } from "../game/setup.ts";
import { MOST_COUNTERS } from "./counters.tsx";
import type { Turn } from "./move-button.tsx";
import { Moves } from "./moves.tsx";
import type { Hint } from "./narration.ts";
import { countedPile, Numeral, Stage } from "./stage.tsx";
import { Status } from "./status.tsx";

interface Props {
  game: Game;
  cause?: Cause;
  coach?: boolean;
  /** Just asked for, so it is brought into view. Each new object is a new request. */
  hint?: Hint | null;
  /** Said at the foot while there is no hint, and brought into view if a move led to it. */
  note?: string;
  /** Said in place of whose turn it is. */
  headline?: string;
  /** Buttons that take the place of the moves, as when the game is over. */
  actions?: ComponentChildren;
  element?: Ref<HTMLDivElement>;
  onMove: (choice: Choice) => void;
}

/** Shows a game and reports the moves that are pressed. Its height does not follow the game. */
export function Board(props: Props) {
  const { game, cause = "onward", coach = false, hint, headline, actions } = props;
  const { rules } = game.setup;
  const piles = pilesAt(game);
  const several = piles.length > 1;
  const moves = useMemo(() => piles.map((pile) => legalMoves(pile, rules)), [piles, rules]);
  const waiting = isComputersTurn(game);
  const coaching = coach && !waiting;
  const valued = useMemo(
    () => (coaching ? analyze(piles, rules).moves : null),
    [coaching, piles, rules],
  );
  const [preview, onPreview] = useStateFor<Choice>(game);
  const playedIn = useRef<Setup | null>(null);
  function onMove(choice: Choice) {
    playedIn.current = game.setup;
    props.onMove(choice);
  }
  const turn: Turn = { game, valued, hinted: hint?.move, preview, waiting, onMove, onPreview };

  const hasCounters = (pile: number) => (piles[pile] ?? 0) <= MOST_COUNTERS;
  const showable = moves.flatMap((some, pile) =>
    hasCounters(pile) && !actions ? some.map((subtract) => ({ pile, subtract })) : [],
  );
  const rows = piles.length > 2 ? 1 : several || hasCounters(0) ? 2 : 3;

  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!hint) return;
    // With the turn, the marked move and the button that asked, if the window holds them all.
    reveal(foot.current?.closest(".board-and-tools"));
    reveal(foot.current);
  }, [hint]);
  useLayoutEffect(() => {
    if (playedIn.current && !sameSetup(playedIn.current, game.setup)) playedIn.current = null;
    if (props.note && game.cursor > 0 && playedIn.current) reveal(foot.current);
  }, [props.note, game.setup]);
  const note = hint?.sentence ?? props.note;

  return (
    <div class="board-room">
      {/* biome-ignore lint/a11y/useSemanticElements: no form; and as landmarks, two boards would clash */}
      <div
        role="group"
        class={several ? "board several" : "board"}
        aria-label="Board"
        data-piles={piles.length}
        data-long={Math.max(...game.setup.piles) >= 100_000 || undefined}
        style={{ "--rows": rows }}
        tabIndex={-1}
        ref={props.element}
      >
        <Status game={game} cause={cause} headline={headline} />
        <Stage turn={turn} showable={showable} />
        <div class={actions ? "piles resting" : "piles"}>
          {[...piles.entries()].map(([pile, size]) => (
            <div
              // A resting pile has no box to hold the focus, so it is made anew and the board takes it.
              key={actions ? `resting ${pile}` : pile}
              class="pile"
              {...(several && {
                role: "group",
                "aria-label": `Pile ${pile + 1} holds ${size}`,
                tabIndex: -1,
              })}
            >
              {several && (
                <div class={pile === countedPile(turn) ? "heap counted" : "heap"}>
                  <small>{`Pile ${pile + 1}`}</small>
                  <Numeral value={size} />
                </div>
              )}
              {!actions && <Moves turn={turn} pile={pile} moves={moves[pile] ?? []} rows={rows} />}
            </div>
          ))}
          {actions && <div class="row actions">{actions}</div>}
        </div>
        <div class="foot" ref={foot}>
          <p aria-live="polite">{note && <Words>{note}</Words>}</p>
          {!note && <Tip turn={turn} canShowRows={showable.length > 0} />}
        </div>
      </div>
    </div>
  );
}

/** How to read the board, in the room that is kept for hints. */
function Tip({ turn, canShowRows }: { turn: Turn; canShowRows: boolean }) {
  const { game, preview, valued } = turn;
  const size = (preview && pilesAt(game)[preview.pile]) ?? Infinity;
  let text = canShowRows ? "Press the counters to see each move as rows." : "";
  if (valued) text = "Verdicts assume perfect play, and count both players’ moves.";
  if (preview && size <= MOST_COUNTERS) {
    const { subtract } = preview;
    text = `${size} is ${size / subtract} rows of ${subtract}. Take one row, and ${size - subtract} is left.`;
  }
  return (
    <p class="tip">
      <Words>{text}</Words>
    </p>
  );
}

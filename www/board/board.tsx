import { analyze } from "divisor-game";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { useStateFor } from "../controls/use-state-for.ts";
import { describeTokens, hasTokens } from "../explainer/tokens.ts";
import { type Choice, type Game, getPiles, isWaiting } from "../game/game.ts";
import { listChangedRules } from "../game/rules.ts";
import type { Cause } from "../game/session.ts";
import { formatNumber } from "../words/format.ts";
import { getLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";
import type { Hint } from "./advice.ts";
import { describeHowToPlay, listTips } from "./instructions.ts";
import type { Turn } from "./move-button.tsx";
import { describeTurn, findEnding, nameMover, narrateEvents } from "./narration.ts";
import { Pile } from "./pile.tsx";
import { MARKS, Status } from "./status.tsx";

export interface BoardProps {
  game: Game;
  cause?: Cause;
  coach?: boolean;
  /** Shows what each of several piles is worth, in normal play. Coach does so too. */
  tokens?: boolean;
  hint?: Hint | null;
  /** Shown at the bottom of the board while there is no hint. */
  note?: string;
  /** Shown in place of "Your turn." or "You win." */
  headline?: string;
  /** Drawn above the headline after a win. */
  mark?: "★" | "✓";
  /** Drawn under the headline when the game is over. */
  picture?: ComponentChildren;
  /** Buttons that take the place of the moves, as when the game is over. */
  actions?: ComponentChildren;
  onMove: (choice: Choice) => void;
}

/** Scrolls `room` into view. If it is too tall, the board's hint or note is what stays in view. */
export function scrollToBoard(room: Element | null): void {
  scrollIntoView(room);
  scrollIntoView(room?.querySelector(".foot"));
}

/** Shows a game and reports the moves that are pressed. Its height stays the same all game. */
export function Board(props: BoardProps) {
  const { game, cause = "onward", coach = false, hint, picture, actions, onMove } = props;
  const { rules } = game.setup;
  const piles = getPiles(game);
  const ending = findEnding(game);
  const waiting = isWaiting(game);
  const coaching = coach && !waiting;
  const valued = useMemo(
    () => (coaching ? analyze(piles, rules).moves : null),
    [coaching, piles, rules],
  );
  const tokens = Boolean(coach || props.tokens) && hasTokens(piles, rules);
  const sum = useMemo(
    () => (tokens && !ending ? describeTokens(piles, rules, nameMover(game)) : undefined),
    [tokens, game, getLanguage()],
  );
  const [preview, onPreview] = useStateFor<Choice>(game);
  const turn: Turn = { game, valued, tokens, hint, preview, waiting, onMove, onPreview };

  const last = cause === "onward" ? game.moves[game.cursor - 1] : undefined;
  const note = hint?.sentence ?? props.note ?? sum;
  const announcements = narrateEvents(game, cause);
  const isOpening = announcements.every(({ spokenOnly }) => spokenOnly);
  const changed = listChangedRules(rules);

  return (
    <div class="board-room">
      {/* biome-ignore lint/a11y/useSemanticElements: this is not a form, and two landmarks of one name would clash */}
      <div
        role="group"
        class="board"
        aria-label={say("board-name")}
        lang={getLanguage().tag}
        data-ending={ending}
        style={{
          "--piles": piles.length,
          "--changed": changed.length,
          "--longest": formatNumber(Math.max(...game.setup.piles)).length,
        }}
        tabIndex={-1}
      >
        {ending && (
          <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
            <path d={MARKS[ending === "won" ? (props.mark ?? "★") : "frown"]} />
          </svg>
        )}
        <div class="head">
          {isOpening && <p class="told">{describeHowToPlay(game)}</p>}
          <Status
            announcements={announcements}
            cursor={game.cursor}
            turn={props.headline ?? describeTurn(game)}
          />
        </div>
        {changed.length > 0 && (
          <ul class="changed">
            {changed.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        )}
        {ending ? (
          picture
        ) : (
          <div class={`piles ${actions ? "resting" : piles.length > 1 ? "strips" : "whole"}`}>
            {[...piles.keys()].map((pile) => (
              <Pile
                key={pile}
                turn={turn}
                pile={pile}
                hasMoves={!actions}
                taken={last?.pile === pile ? last.subtract : 0}
              />
            ))}
          </div>
        )}
        <div class="foot">
          <p aria-live="polite">{note}</p>
          {!note && !actions && !ending && (
            <p class="tip">{listTips(turn, isOpening).join("\n")}</p>
          )}
        </div>
        {actions && <div class="row actions">{actions}</div>}
      </div>
    </div>
  );
}

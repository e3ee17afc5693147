import { legalMoves } from "divisor-game";
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { PileTokens } from "../explainer/tokens.tsx";
import { getPiles } from "../game/game.ts";
import { formatNumber } from "../words/format.ts";
import { getLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";
import { hasCounters } from "./arrangement.ts";
import { Counters } from "./counters.tsx";
import type { Turn } from "./move-button.tsx";
import { Moves } from "./moves.tsx";

interface Props {
  turn: Turn;
  pile: number;
  /** False while other buttons, such as Send this move, replace the moves. */
  hasMoves: boolean;
  /** What the last move took from this pile, or 0. */
  taken: number;
}

/** A pile's number and its moves. A single pile also has counters, and several may have tokens. */
export function Pile({ turn, pile, hasMoves, taken }: Props) {
  const { game, preview, onPreview } = turn;
  const { rules } = game.setup;
  const piles = getPiles(game);
  const size = piles[pile] ?? 0;
  const moves = useMemo(() => legalMoves(size, rules), [size, rules]);
  const tokens = useMemo(
    () => <PileTokens {...{ piles, rules, pile }} />,
    [piles, rules, getLanguage()],
  );
  const isOneOfSeveral = piles.length > 1;
  const holdsFocus = isOneOfSeveral && hasMoves && moves.length > 0;
  const previewed = preview?.subtract ?? null;

  function previewNext() {
    const subtract = moves.find((move) => move > (previewed ?? 0));
    onPreview(subtract && hasMoves ? { pile, subtract } : null);
  }

  return (
    <div
      // When a pile runs out of moves, this key replaces it, so the focus passes to the board.
      key={holdsFocus}
      class="pile"
      tabIndex={holdsFocus ? -1 : undefined}
      {...(isOneOfSeveral && {
        role: "group",
        "aria-label": say("board-pile-holds", { pile: pile + 1, n: String(size) }),
        "data-mark": turn.hint?.pile === pile ? "hint" : taken > 0 ? "last" : undefined,
      })}
    >
      <div class="heap">
        {isOneOfSeveral && <small>{say("board-pile", { pile: pile + 1 })}</small>}
        <Numeral key={size} value={size} />
      </div>
      {hasCounters(piles) && (
        // Not a tab stop: tabbing to a move's button already previews that move.
        <Button class="tray" tabIndex={-1} onClick={previewNext}>
          <Counters size={size} preview={previewed} taken={taken} />
        </Button>
      )}
      {hasMoves && <Moves turn={turn} pile={pile} moves={moves} />}
      {turn.tokens && tokens}
    </div>
  );
}

/** A long number may wrap after each group of digits and its separator. */
function Numeral({ value }: { value: number }) {
  const text = formatNumber(value);
  return (
    <p class="number" translate={false} style={{ "--length": text.length }}>
      {[...text.matchAll(/\d+\D*/g)].map(({ 0: group, index }) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {group}
        </Fragment>
      ))}
    </p>
  );
}

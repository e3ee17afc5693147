import { legalMoves, limits, type Move } from "divisor-game";
import { useMemo } from "preact/hooks";
import { NumberForm } from "../controls/number-form.tsx";
import { useStateFor } from "../controls/use-state-for.ts";
import { type Choice, checkedMove, type Game, pilesAt } from "../state/game.ts";
import { verdict } from "../state/narration.ts";
import { capitalised, numeral } from "../state/words.ts";
import { Counters } from "./counters.tsx";
import { MoveButton } from "./move-button.tsx";
import { MOST_SHOWN_AT_ONCE, MoveList } from "./move-list.tsx";

interface Props {
  game: Game;
  index: number;
  /** It is the computer's turn. */
  waiting: boolean;
  /** The coach's values for the moves of all piles. */
  valued: readonly Move[] | null;
  hinted: Choice | undefined;
  onPlay: (choice: Choice) => void;
}

export function Pile({ game, index, waiting, valued, hinted, onPlay }: Props) {
  const { rules, piles } = game.setup;
  const size = pilesAt(game)[index] ?? 1;
  const moves = useMemo(() => legalMoves(size, rules), [size, rules]);
  const [preview, setPreview] = useStateFor<number>(game);
  const last = game.moves[game.cursor - 1];
  const hint = hinted?.pile === index ? hinted.subtract : undefined;
  const name = piles.length > 1 ? `Pile ${index + 1}` : null;

  function playTyped(subtract: number): string | undefined {
    if (waiting) return "Wait for the computer’s move.";
    const choice = { pile: index, subtract };
    const { problem } = checkedMove(pilesAt(game), choice, game.setup);
    if (problem) return `${capitalised(problem)}.`;
    onPlay(choice);
  }

  function button(subtract: number) {
    const value = valued?.find((move) => move.pile === index && move.subtract === subtract);
    return (
      <MoveButton
        key={`${game.cursor} ${subtract}`}
        game={game}
        choice={{ pile: index, subtract }}
        verdict={value && { good: value.wins, text: verdict(game, value) }}
        hinted={subtract === hint}
        unavailable={waiting}
        onPlay={onPlay}
        onPreview={setPreview}
      />
    );
  }

  return (
    <div
      class="pile"
      {...(name && { role: "group", "aria-label": `${name} holds ${size}`, tabIndex: -1 })}
    >
      {name && <h2>{name}</h2>}
      <p class="number" key={size} style={{ "--length": numeral(size).length }}>
        {numeral(size)}
      </p>
      <Counters size={size} preview={preview} taken={last?.pile === index ? last.subtract : 0} />
      <MoveList moves={moves} pinned={hint} pileName={name} button={button} />
      {moves.length > (name ? MOST_SHOWN_AT_ONCE : 0) && (
        <NumberForm
          label={name ? `Or type a divisor of ${name.toLowerCase()}` : "Or type a divisor"}
          subject="The divisor"
          action="Take"
          max={limits.maxPile}
          about={game}
          onSubmit={playTyped}
        />
      )}
    </div>
  );
}

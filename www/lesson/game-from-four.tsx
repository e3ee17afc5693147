import { analyze, computerMove, type Move } from "divisor-game";
import { joinSentences } from "../words/format.ts";
import { sayWithMarkup } from "../words/markup.tsx";
import { say } from "../words/say.ts";
import { findMover } from "./exploring.ts";

/** The moves of a game that opens with `move` and is played perfectly from there. */
function playOut(move: Move | null): Move[] {
  return move ? [move, ...playOut(computerMove(move.leaves))] : [];
}

export function GameFromFour() {
  return (
    <>
      <h3>{say("lesson-four-heading")}</h3>
      <p>{sayWithMarkup("lesson-four-answer", { em: (text) => <em>{text}</em> })}</p>
      <div class="abreast openings">
        {analyze(4).moves.map((opening) => {
          const moves = playOut(opening);
          const story = moves.map(({ leaves }, turn) =>
            say("lesson-four-move", { who: findMover(turn), leaves }),
          );
          return (
            <div key={opening.subtract}>
              <h4>
                {say("lesson-four-opening", { wins: opening.wins, subtract: opening.subtract })}
              </h4>
              <p>{joinSentences(...story)}</p>
              <p>{sayWithMarkup("lesson-four-end", { who: findMover(moves.length) })}</p>
            </div>
          );
        })}
      </div>
    </>
  );
}

import { analyze, computerMove, type Move } from "divisor-game";
import { playerOf } from "./exploring.ts";

const START = 4;

/** The moves of a game that opens with `move` and is played perfectly from there. */
function playedOut(move: Move | null): Move[] {
  return move ? [move, ...playedOut(computerMove(move.leaves))] : [];
}

export function GameFromFour() {
  return (
    <>
      <h3>{`How can ${START} be a win, when it can be lost?`}</h3>
      <p>
        A W means that the player to move <em>can force</em> a win, not that every move wins. Alice
        starts, and has a choice.
      </p>
      <div class="openings">
        {analyze(START).moves.map((opening) => {
          const moves = playedOut(opening);
          return (
            <div key={opening.subtract}>
              <h4>
                {`The ${opening.wins ? "careful" : "careless"} move: subtract ${opening.subtract}`}
              </h4>
              <ol class="played">
                {moves.map(({ subtract, leaves }, turn) => (
                  <li key={leaves}>
                    {`${playerOf(turn)} takes ${subtract} from ${subtract + leaves}, leaving ${leaves}.`}
                  </li>
                ))}
              </ol>
              <p>
                {`${playerOf(moves.length)} cannot move, so `}
                <strong>{`${playerOf(moves.length + 1)} wins`}</strong>.
              </p>
            </div>
          );
        })}
      </div>
      <p>
        One good move is enough, since the choice is Alice’s. A position is lost only when every
        move has failed.
      </p>
    </>
  );
}

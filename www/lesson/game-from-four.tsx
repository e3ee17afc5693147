import { analyze, computerMove, type Move } from "divisor-game";

const START = 4;

/** The moves of a game that opens with `move` and is played perfectly from there. */
function playedOut(move: Move | null): Move[] {
  return move ? [move, ...playedOut(computerMove(move.leaves))] : [];
}

const playerOf = (turn: number) => (turn % 2 === 0 ? "Alice" : "Bob");

export function GameFromFour() {
  return (
    <>
      <p>
        “{START} wins” means that the player to move <em>can force</em> a win, not that every move
        wins. Alice starts, and has a choice.
      </p>
      <div class="columns">
        {analyze(START).moves.map((opening) => {
          const moves = playedOut(opening);
          return (
            <div class="explanation" key={opening.subtract}>
              <h4>
                {opening.wins ? "The careful move" : "The careless move"}: subtract{" "}
                {opening.subtract}
              </h4>
              <ol class="played">
                {moves.map(({ subtract, leaves }, turn) => (
                  <li key={leaves}>
                    {playerOf(turn)} takes {subtract} from {subtract + leaves}, leaving {leaves}.
                  </li>
                ))}
              </ol>
              <p>
                {playerOf(moves.length)} cannot move, so{" "}
                <strong>{playerOf(moves.length + 1)} wins</strong>.
              </p>
            </div>
          );
        })}
      </div>
      <p>
        One good move is enough, since the choice is Alice’s. That is why the code stops at the
        first move that leaves a loss, and calls a position lost only when every move has failed.
      </p>
    </>
  );
}

// Puts a move's outcome into words, for Hint, Coach and Review.
import type { Outcome, Suggestion } from "../explainer/moves.ts";
import type { Choice, Game } from "../game/game.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { nameMover } from "./narration.ts";

/** The board highlights `pile` and `subtract`, if the hint has them. */
export interface Hint extends Partial<Choice> {
  sentence: string;
}

/** "you win in 2 moves.", to follow a colon. The move is the one made after `count` moves. */
export function describeOutcome(game: Game, outcome: Outcome, count = game.cursor): string {
  const { wins, movesToWin: moves, endsGame } = outcome;
  const who = nameMover(game, wins ? count : count + 1);
  if (moves === null) return say(wins ? "board-move-wins" : "board-move-loses", { who });
  if (endsGame) return say(wins ? "board-move-wins-at-once" : "board-move-loses-at-once", { who });
  return say(wins ? "board-move-wins-in" : "board-move-loses-in", { who, moves });
}

/** "loses in 3", which fits on the move's button. The buttons of several piles fit no count. */
export function labelOutcome(game: Game, { wins, movesToWin: moves }: Outcome): string {
  return moves && game.setup.piles.length === 1
    ? say("board-label-counted", { wins, moves })
    : say("board-label", { wins });
}

export function writeHint(game: Game, { pile, subtract, outcome }: Suggestion): Hint {
  const losing = outcome.movesToWin === null ? "board-hint-play-on" : "board-hint-hold-out";
  const advice = say(outcome.wins ? "board-hint-win" : losing, {
    piles: game.setup.piles.length,
    pile: pile + 1,
    subtract,
  });
  return { pile, subtract, sentence: joinSentences(advice, describeOutcome(game, outcome)) };
}

// Help in steps, from a nudge to the answer. All of it is read off the engine.
import { analyze, applyMove, computerMove, isWinning, type Move } from "divisor-game";
import { type Hint, takenPhrase } from "../explainer/moves.ts";
import { type Game, pilesAt } from "../game/game.ts";
import { listed, numeral } from "../game/words.ts";
import { losersUpTo } from "../table/losers.ts";
import type { Attempt } from "./attempt.ts";

const LOSERS_NAMED = 6;

export function hintsFor({ puzzle, game, phase }: Attempt): Hint[] {
  if (phase === "choosing") return sideHints(game);
  const piles = pilesAt(game);
  const { moves } = analyze(piles, puzzle.rules);
  const best = computerMove(piles, puzzle.rules);
  if (!best) return [];
  const answer = {
    pile: best.pile,
    subtract: best.subtract,
    sentence: `Subtract ${takenPhrase(game, best)}, leaving ${numeral(best.leaves)}.`,
  };
  if (moves.length === 1) return [answer];

  const rivals = moves.filter(
    ({ pile, subtract }) => pile === best.pile && subtract !== best.subtract,
  );
  const isRace = puzzle.kind === "fast" && rivals.some(({ wins }) => wins);
  const nudge =
    piles.length > 1
      ? `Look at pile ${best.pile + 1}.`
      : (isRace && replyHint(game, best, moves)) || losersHint(game);
  const sentences = rivals.length > 1 ? [nudge, eitherHint(game, best, rivals)] : [nudge];
  return [...sentences.map((sentence) => ({ sentence, pile: best.pile })), answer];
}

function sideHints(game: Game): Hint[] {
  const { piles, rules } = game.setup;
  const nudge =
    piles.length > 1
      ? "Try each first move. Does the second player always have a good answer?"
      : losersHint(game);
  const answer = isWinning(piles, rules)
    ? "Go first: there is a move that wins."
    : "Go second: every first move loses.";
  return [{ sentence: nudge }, { sentence: answer }];
}

function losersHint(game: Game): string {
  const [pile = 1] = pilesAt(game);
  const losers = losersUpTo(pile, game.setup.rules).filter((n) => n < pile);
  const named = listed(losers.slice(0, LOSERS_NAMED).map(numeral), "disjunction");
  return `Start small: whoever is left with ${named} loses.`;
}

function replyHint(game: Game, best: Move, moves: readonly Move[]): string | null {
  const { rules } = game.setup;
  const reply = computerMove(applyMove(pilesAt(game), best, rules), rules);
  const fastest = moves.filter(({ wins, remoteness }) => wins && remoteness === best.remoteness);
  const move = fastest.length > 1 ? "one of the fastest moves" : "the fastest move";
  return reply && `After ${move}, the computer’s reply leaves you ${reply.leaves}.`;
}

/** The best move beside the most tempting other one. */
function eitherHint(game: Game, best: Move, rivals: readonly Move[]): string {
  const decoy = rivals.findLast(({ wins }) => wins) ?? rivals.at(-1) ?? best;
  const [low, high] = decoy.subtract < best.subtract ? [decoy, best] : [best, decoy];
  return `Subtract either ${low.subtract} or ${takenPhrase(game, high)}.`;
}

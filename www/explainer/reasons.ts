// Why a move wins against the computer, and why another does worse.
import { analyze, applyMove, computerMove, type Move } from "divisor-game";
import { countOwnMoves, type Game, getPiles, isComputersTurn } from "../game/game.ts";
import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";
import { formatCount } from "../game/words.ts";
import { formatList, formatNumber } from "../words/format.ts";
import { nameMove } from "./moves.ts";
import { findRulesOfThumb, PAIRED_TOKENS } from "./rules-of-thumb.ts";
import { findWorth } from "./tokens.ts";

/** "5 and 14". */
export function namePosition(piles: Piles): string {
  return formatList(piles.map(formatNumber));
}

/** The piles after the best move, or null if there is no move. */
export function applyBestMove(piles: Piles, rules: GameRules): Piles | null {
  const move = computerMove(piles, rules);
  return move && applyMove(piles, move, rules);
}

/** "24, and you need 5 more moves", for the visitor to move. */
export function describeMovesNeeded(piles: Piles, rules: GameRules): string {
  const moves = countOwnMoves(analyze(piles, rules).remoteness ?? 0, true);
  return `${namePosition(piles)}, and you need ${formatCount(moves, "more move")}`;
}

/** The largest move that wins more slowly than `best`, which is the likeliest mistake. */
export function findSlowerWin(best: Move, moves: readonly Move[]): Move | undefined {
  const slower = moves.filter(
    ({ wins, remoteness }) => wins && (remoteness ?? 0) > (best.remoteness ?? 0),
  );
  return slower.sort((a, b) => a.subtract - b.subtract).at(-1);
}

/** The visitor's answer to each of the computer's moves from a position that loses. */
export function listAnswers(loser: Piles, rules: GameRules): string[] {
  return analyze(loser, rules).moves.map((move) => {
    const reply = applyMove(loser, move, rules);
    const answer = applyBestMove(reply, rules);
    const sequel = answer ? `leave ${namePosition(answer)}` : "cannot move, and win";
    return `If the computer leaves ${namePosition(reply)}, you ${sequel}.`;
  });
}

/** The losing position that the computer first had to move from, in a game that the visitor won. */
export function findFirstLoser(game: Game): Piles {
  return getPiles(game, isComputersTurn(game, 0) ? 0 : 1);
}

/** Why the visitor's first step wins. */
export function explainWin(game: Game): string {
  const { rules } = game.setup;
  const left = findFirstLoser(game);
  const step = isComputersTurn(game, 0) ? "Going second" : "Your first move";
  const lead = `${step} left the computer with ${namePosition(left)}`;
  const answers = listAnswers(left, rules);
  if (answers.length === 0) return `${lead}, and no move to make.`;
  const trait = findRulesOfThumb(left, rules)[0]?.explainLoser(left, rules);
  if (PAIRED_TOKENS.covers(left, rules)) {
    const sequel = left.some((pile) => findWorth(pile, rules) > 0)
      ? "Every token is in a pair. Any reply leaves a token with no partner, and you can always make pairs again."
      : "Any reply makes a pile worth more, and you can always bring it back to 0.";
    return `${lead}, ${trait}. ${sequel}`;
  }
  const told =
    answers.length > 2
      ? [answers.at(-1), `Press “The idea” to see all ${answers.length} replies.`]
      : answers;
  return [`${lead}, ${trait || "which loses"}.`, ...told].join(" ");
}

/** Compares the visitor's move with a slower win, at the first turn that had one. Else null. */
export function explainFastestWin(game: Game, index = 0): string | null {
  const { rules } = game.setup;
  const [piles, played] = [getPiles(game, index), game.moves[index]];
  const best = computerMove(piles, rules);
  if (!played || !best) return null;
  const rival = findSlowerWin(best, analyze(piles, rules).moves);
  const stalled = rival && applyBestMove(applyMove(piles, rival, rules), rules);
  if (!stalled) return explainFastestWin(game, index + 2);
  const reply = applyBestMove(played.after, rules);
  const outcome = reply
    ? `The best reply leaves ${describeMovesNeeded(reply, rules)}`
    : "That ends the game";
  return `At ${namePosition(piles)} you took ${nameMove(game, played)}. ${outcome}. If you take ${nameMove(game, rival)} instead, the computer can leave ${describeMovesNeeded(stalled, rules)}.`;
}

// Why a step wins against the computer, and why another does worse.
import { analyze, applyMove, computerMove, type Move } from "divisor-game";
import { findRulesOfThumb, type LosingTrait } from "../explainer/rules-of-thumb.ts";
import { findWorth, hasTokens } from "../explainer/tokens.ts";
import { type Choice, countOwnMoves, type Game, getPiles, isComputersTurn } from "../game/game.ts";
import type { GameRules } from "../game/rules.ts";
import type { Piles } from "../game/setup.ts";

/** The computer leaves `reply`, and the visitor then leaves `answer`. Null if they have no move. */
export interface Answer {
  reply: Piles;
  answer: Piles | null;
}

/** The computer's best move leaves `reply`, from which the visitor needs `movesNeeded` to win. */
export interface Outlook {
  reply: Piles;
  movesNeeded: number;
}

/** Why a solution is right. `loser` is the position that the computer first had to move from. */
export type Reason =
  | { kind: "noMove"; loser: Piles }
  | { kind: "worths"; wentSecond: boolean; loser: Piles; worths: number[] }
  | {
      kind: "answers";
      wentSecond: boolean;
      loser: Piles;
      trait: LosingTrait | null;
      answers: Answer[];
    }
  /** `afterPlayed` is null if the move that was played ends the game. */
  | {
      kind: "faster";
      piles: Piles;
      played: Choice;
      afterPlayed: Outlook | null;
      slower: Choice;
      afterSlower: Outlook;
    };

/** The piles after the best move, or null if there is no move. */
export function applyBestMove(piles: Piles, rules: GameRules): Piles | null {
  const move = computerMove(piles, rules);
  return move && applyMove(piles, move, rules);
}

/** For the computer to move from a position that loses. Null if it has no move. */
function findOutlook(loser: Piles, rules: GameRules): Outlook | null {
  const reply = applyBestMove(loser, rules);
  return (
    reply && { reply, movesNeeded: countOwnMoves(analyze(reply, rules).remoteness ?? 0, true) }
  );
}

/** The largest move that wins more slowly than `best`, which is the likeliest mistake. */
export function findSlowerWin(best: Move, moves: readonly Move[]): Move | undefined {
  const slower = moves.filter(
    ({ wins, remoteness }) => wins && (remoteness ?? 0) > (best.remoteness ?? 0),
  );
  return slower.sort((a, b) => a.subtract - b.subtract).at(-1);
}

/** The visitor's answer to each of the computer's moves from a position that loses. */
export function listAnswers(loser: Piles, rules: GameRules): Answer[] {
  return analyze(loser, rules).moves.map((move) => {
    const reply = applyMove(loser, move, rules);
    return { reply, answer: applyBestMove(reply, rules) };
  });
}

/** The losing position that the computer first had to move from, in a game that the visitor won. */
export function findFirstLoser(game: Game): Piles {
  return getPiles(game, isComputersTurn(game, 0) ? 0 : 1);
}

/** Why the visitor's first step wins. */
export function findReasonForWin(game: Game): Reason {
  const { rules } = game.setup;
  const [loser, wentSecond] = [findFirstLoser(game), isComputersTurn(game, 0)];
  const answers = listAnswers(loser, rules);
  if (answers.length === 0) return { kind: "noMove", loser };
  if (hasTokens(loser, rules)) {
    return { kind: "worths", wentSecond, loser, worths: loser.map((n) => findWorth(n, rules)) };
  }
  const trait = findRulesOfThumb(loser, rules)[0]?.findLosingTrait(loser, rules) ?? null;
  return { kind: "answers", wentSecond, loser, trait, answers };
}

/** Compares the visitor's move with a slower win, at the first turn that had one. Else null. */
export function findReasonForSpeed(game: Game, index = 0): Reason | null {
  const { rules } = game.setup;
  const [piles, played] = [getPiles(game, index), game.moves[index]];
  const best = computerMove(piles, rules);
  if (!played || !best) return null;
  const slower = findSlowerWin(best, analyze(piles, rules).moves);
  const afterSlower = slower && findOutlook(applyMove(piles, slower, rules), rules);
  if (!afterSlower) return findReasonForSpeed(game, index + 2);
  const afterPlayed = findOutlook(played.after, rules);
  return { kind: "faster", piles, played, afterPlayed, slower, afterSlower };
}

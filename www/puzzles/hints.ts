// A puzzle's hints, in order: what to look for, a choice between two moves, and the answer.
import { analyze, applyMove, computerMove, isWinning, type Move } from "divisor-game";
import { findRulesOfThumb, type RuleOfThumb, TWICE_A_PRIME } from "../explainer/rules-of-thumb.ts";
import { findWorth, hasTokens } from "../explainer/tokens.ts";
import { type Choice, type Game, getPiles, isComputersTurn, play } from "../game/game.ts";
import type { GameRules } from "../game/rules.ts";
import { hasMove, type Piles } from "../game/setup.ts";
import { type Attempt, countMovesInAll } from "./attempt.ts";
import type { PuzzleRecord } from "./progress.ts";
import { applyBestMove, findSlowerWin } from "./reasons.ts";

/** `targets` are positions that lose. `loser` is the one that the computer must then move from. */
export type PuzzleHint =
  | { kind: "findUnpairedToken" | "goFirst" }
  | { kind: "findReachableTarget"; targets: Piles[] }
  | { kind: "goSecond"; loser: Piles }
  | { kind: "pairTokens"; hasSlowWin: boolean }
  | { kind: "followRule"; rule: RuleOfThumb; hasSlowWin: boolean }
  /** `reachable` is how many of the targets are one move away. */
  | { kind: "leaveTarget"; targets: Piles[]; reachable: number; hasSlowWin: boolean }
  | { kind: "makeWorth"; pile: number; worth: number }
  /** After the wrong one of `choices`, the computer leaves `reply`. Null if it has no move. */
  | { kind: "trap"; choices: [Choice, Choice]; reply: Piles | null }
  /** The wrong choice wins in `total` moves and the right one in `goal`, counted from the start. */
  | { kind: "tooSlow"; choices: [Choice, Choice]; reply: Piles; total: number; goal: number }
  | { kind: "answer"; pile: number; subtract: number; loser: Piles; endsGame: boolean };

/** Up to here a hint lists every smaller number that loses, so that a child can find the pattern. */
const LARGEST_SMALL_PILE = 16;

export function listHints({ puzzle, game, phase }: Attempt): PuzzleHint[] {
  return phase === "choosing" ? listSideHints(game) : listMoveHints(game, puzzle.kind === "fast");
}

/** The position that the visitor last left the computer, if they had read the last hint for it. */
export function findHintedLoser({ game, phase }: Attempt, { toldAnswer }: PuzzleRecord) {
  const count = isComputersTurn(game) ? game.cursor : game.cursor - 1;
  return toldAnswer && phase === "playing" && count >= 0 ? getPiles(game, count) : undefined;
}

/** For choosing who starts. */
function listSideHints({ setup: { piles, rules } }: Game): PuzzleHint[] {
  return [
    hasTokens(piles, rules)
      ? { kind: "findUnpairedToken" }
      : { kind: "findReachableTarget", targets: listTargets(piles, rules) },
    isWinning(piles, rules) ? { kind: "goFirst" } : { kind: "goSecond", loser: piles },
  ];
}

/** For the visitor's move from a position that wins. In a race, only the fastest win is right. */
function listMoveHints(game: Game, isRace: boolean): PuzzleHint[] {
  const { rules } = game.setup;
  const piles = getPiles(game);
  const { moves } = analyze(piles, rules);
  const best = computerMove(piles, rules);
  if (!best) return [];
  const { pile, subtract } = best;
  const loser = applyMove(piles, best, rules);
  const answer: PuzzleHint = {
    kind: "answer",
    pile,
    subtract,
    loser,
    endsGame: !hasMove(loser, rules),
  };
  const rival = (isRace && findSlowerWin(best, moves)) || moves.findLast(({ wins }) => !wins);
  if (!rival) return [answer];
  return [
    chooseFirstHint(piles, rules, rival.wins),
    hasTokens(piles, rules) && !rival.wins
      ? { kind: "makeWorth", pile, worth: findWorth(best.leaves, rules) }
      : compareMoves(game, best, rival),
    answer,
  ];
}

function chooseFirstHint(piles: Piles, rules: GameRules, hasSlowWin: boolean): PuzzleHint {
  if (hasTokens(piles, rules)) return { kind: "pairTokens", hasSlowWin };
  const [rule] = findRulesOfThumb(piles, rules);
  // The wild rule is too long to use as a hint.
  if (rule && rule !== TWICE_A_PRIME && Math.max(...piles) > LARGEST_SMALL_PILE) {
    return { kind: "followRule", rule, hasSlowWin };
  }
  const targets = listTargets(piles, rules);
  const next = listNextPositions(piles, rules).map(String);
  const reachable = targets.filter((target) => next.includes(String(target))).length;
  // If just one target can be reached, it is the fastest win.
  return { kind: "leaveTarget", targets, reachable, hasSlowWin: hasSlowWin && reachable > 1 };
}

function listNextPositions(piles: Piles, rules: GameRules): Piles[] {
  return analyze(piles, rules).moves.map((move) => applyMove(piles, move, rules));
}

function listTargets(piles: Piles, rules: GameRules): Piles[] {
  const [n = 1, ...others] = piles;
  if (others.length > 0 || n > LARGEST_SMALL_PILE) return pickNearbyLosers(piles, rules);
  const smaller = Array.from({ length: n - rules.minDivisor }, (_, at) => [at + rules.minDivisor]);
  return smaller.filter((target) => !isWinning(target, rules));
}

/** Up to three losing positions: the best move's result, and decoys that no move reaches. */
function pickNearbyLosers(piles: Piles, rules: GameRules): Piles[] {
  const makeKey = (position: Piles) => [...position].sort((a, b) => a - b).join();
  const next = listNextPositions(piles, rules);
  const replies = next.map((position) => applyBestMove(position, rules)).filter((reply) => !!reply);
  const decoys = new Map(replies.map((reply) => [makeKey(reply), reply]));
  for (const position of next) decoys.delete(makeKey(position));
  const best = applyBestMove(piles, rules);
  const losers = [...(best ? [best] : []), ...decoys.values()].filter((p) => !isWinning(p, rules));
  // Sorted, so that the place in the list does not give the answer away.
  return losers.slice(0, 3).sort(([a = 0, b = 0], [c = 0, d = 0]) => a - c || b - d);
}

/** Gives two moves in the board's order, and the reply that only the worse move allows. */
function compareMoves(game: Game, best: Move, rival: Move): PuzzleHint {
  const isBestFirst = (best.pile - rival.pile || best.subtract - rival.subtract) < 0;
  const choices: [Choice, Choice] = isBestFirst ? [best, rival] : [rival, best];
  const afterRival = play(game, rival);
  const reply = applyBestMove(getPiles(afterRival), game.setup.rules);
  if (!reply || !rival.wins) return { kind: "trap", choices, reply };
  return {
    kind: "tooSlow",
    choices,
    reply,
    total: countMovesInAll(afterRival),
    goal: countMovesInAll(game),
  };
}

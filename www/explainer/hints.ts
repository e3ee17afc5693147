// A puzzle's hints, in order: what to look for, a choice between two moves, and the answer.
import { analyze, applyMove, computerMove, isWinning, type Move } from "divisor-game";
import { type Game, getPiles } from "../game/game.ts";
import type { GameRules } from "../game/rules.ts";
import { hasMove, type Piles } from "../game/setup.ts";
import { formatList } from "../words/format.ts";
import { type Hint, nameMove } from "./moves.ts";
import { applyBestMove, describeMovesNeeded, findSlowerWin, namePosition } from "./reasons.ts";
import { findRulesOfThumb, PAIRED_TOKENS, TWICE_A_PRIME } from "./rules-of-thumb.ts";
import { findWorth } from "./tokens.ts";

export interface PuzzleHint extends Hint {
  /** In the last hint: the position that the computer must then move from. */
  loser?: Piles;
}

/** Up to here a hint lists every smaller number that loses, so that a child can find the pattern. */
const LARGEST_SMALL_PILE = 16;
const TOKENS = "The tokens show what each pile is worth.";

/** For choosing who starts. */
export function listSideHints({ setup: { piles, rules } }: Game): PuzzleHint[] {
  const answer = isWinning(piles, rules)
    ? { sentence: "Go first: there is a move that wins." }
    : { sentence: "Go second. Press “The idea” to see how to answer each move.", loser: piles };
  const sentence = PAIRED_TOKENS.covers(piles, rules)
    ? `${TOKENS} Is there a token with no partner? Then go first. If not, go second.`
    : `Can your first move leave ${nameTargets(piles, rules)}? Then go first. If not, go second.`;
  return [{ sentence }, answer];
}

/** For the visitor's move from a position that wins. In a race, only the fastest win is right. */
export function listMoveHints(game: Game, isRace: boolean): PuzzleHint[] {
  const { rules } = game.setup;
  const piles = getPiles(game);
  const { moves } = analyze(piles, rules);
  const best = computerMove(piles, rules);
  if (!best) return [];
  const loser = applyMove(piles, best, rules);
  const more = hasMove(loser, rules) ? " Press “The idea” to see how to answer each reply." : "";
  const sentence = `Subtract ${nameMove(game, best)}, leaving ${namePosition(loser)}.${more}`;
  const answer = { pile: best.pile, subtract: best.subtract, sentence, loser };
  const rival = (isRace && findSlowerWin(best, moves)) || moves.findLast(({ wins }) => !wins);
  if (!rival) return [answer];
  const aim = describeAim(piles, rules) + (rival.wins ? " But some wins are too slow." : "");
  const choice =
    PAIRED_TOKENS.covers(piles, rules) && !rival.wins
      ? {
          sentence: `Make pile ${best.pile + 1} worth ${findWorth(best.leaves, rules)}. Press “The idea” to see what each number is worth.`,
          pile: best.pile,
        }
      : { sentence: describeChoice(game, best, rival) };
  return [{ sentence: aim }, choice, answer];
}

function describeAim(piles: Piles, rules: GameRules): string {
  if (PAIRED_TOKENS.covers(piles, rules))
    return `${TOKENS} Leave every token in a pair, or no token at all.`;
  const [rule] = findRulesOfThumb(piles, rules);
  // The wild rule is too long to use as a hint.
  if (rule && rule !== TWICE_A_PRIME && Math.max(...piles) > LARGEST_SMALL_PILE) {
    return rule.sentence;
  }
  return `Try to leave ${nameTargets(piles, rules)}. Whoever must move from there loses.`;
}

/** Positions that lose: "4, 9 or 10", or "the piles at (9, 24) or (15, 16)". */
function nameTargets(piles: Piles, rules: GameRules): string {
  const [n = 1, ...others] = piles;
  const targets =
    others.length === 0 && n <= LARGEST_SMALL_PILE
      ? Array.from({ length: n - rules.minDivisor }, (_, at) => [at + rules.minDivisor])
      : pickNearbyLosers(piles, rules);
  const names = targets
    .filter((target) => !isWinning(target, rules))
    .map((target) => (others.length > 0 ? `(${target.join(",\u00a0")})` : String(target)));
  return (others.length > 0 ? "the piles at " : "") + formatList(names, "disjunction");
}

/** Up to three losing positions: the best move's result, and decoys that no move reaches. */
function pickNearbyLosers(piles: Piles, rules: GameRules): Piles[] {
  const makeKey = (position: Piles) => [...position].sort((a, b) => a - b).join();
  const next = analyze(piles, rules).moves.map((move) => applyMove(piles, move, rules));
  const replies = next.map((position) => applyBestMove(position, rules)).filter((reply) => !!reply);
  const decoys = new Map(replies.map((reply) => [makeKey(reply), reply]));
  for (const position of next) decoys.delete(makeKey(position));
  const best = applyBestMove(piles, rules);
  const losers = [...(best ? [best] : []), ...decoys.values()].filter((p) => !isWinning(p, rules));
  // Sorted, so that the place in the list does not give the answer away.
  return losers.slice(0, 3).sort(([a = 0, b = 0], [c = 0, d = 0]) => a - c || b - d);
}

/** Names two moves, and the reply that only the worse move allows. */
function describeChoice(game: Game, best: Move, rival: Move): string {
  const { rules } = game.setup;
  const [a, b] =
    (best.pile - rival.pile || best.subtract - rival.subtract) < 0 ? [best, rival] : [rival, best];
  const either = `Subtract ${a.pile === b.pile ? a.subtract : nameMove(game, a)} or ${nameMove(game, b)}.`;
  const reply = applyBestMove(applyMove(getPiles(game), rival, rules), rules);
  if (!reply)
    return `${either} One is a trap: the computer then has no move, so the computer wins.`;
  return rival.wins
    ? `${either} One is too slow: the computer can then leave ${describeMovesNeeded(reply, rules)}.`
    : `${either} One is a trap: the computer can then leave ${namePosition(reply)}, and you lose.`;
}

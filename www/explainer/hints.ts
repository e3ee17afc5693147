// A puzzle's help in steps: what to look for, a way to choose between two moves, and the answer.
import { analyze, applyMove, computerMove, isWinning, type Move } from "divisor-game";
import { type Game, pilesAt } from "../game/game.ts";
import type { GameRules } from "../game/rules.ts";
import { hasMove, type Piles } from "../game/setup.ts";
import { listed } from "../game/words.ts";
import { cellsAfter } from "./cells.ts";
import { type Hint, takenPhrase } from "./moves.ts";
import { afterBest, positionName, slowerThan, withLength } from "./reasons.ts";
import { PAIRED_TOKENS, rulesOfThumbFor } from "./rules-of-thumb.ts";
import { worthOf } from "./tokens.ts";

export interface PuzzleHint extends Hint {
  /** In the last hint: the position that it leaves the computer. */
  loser?: Piles;
}

const LOSERS_NAMED = 6;
/** Up to here a hint names the losers, and leaves their pattern to be found. */
const LARGEST_SMALL_PILE = 16;

/** For choosing who starts. */
export function sideHints({ setup: { piles, rules } }: Game): PuzzleHint[] {
  const answer = isWinning(piles, rules)
    ? { sentence: "Go first: there is a move that wins." }
    : { sentence: "Go second: “The idea” now lists your answer to each first move.", loser: piles };
  return [...nudges(piles, rules), answer];
}

/** For the visitor's move from a position that wins. In a race, only the fastest will do. */
export function moveHints(game: Game, isRace: boolean): PuzzleHint[] {
  const { rules } = game.setup;
  const piles = pilesAt(game);
  const { moves } = analyze(piles, rules);
  const best = computerMove(piles, rules);
  if (!best) return [];
  const loser = applyMove(piles, best, rules);
  const more = hasMove(loser, rules) ? " “The idea” now lists your answer to each reply." : "";
  const sentence = `Subtract ${takenPhrase(game, best)}, leaving ${positionName(loser)}.${more}`;
  const answer = { pile: best.pile, subtract: best.subtract, sentence, loser };
  const rival = (isRace && slowerThan(best, moves)) || moves.findLast(({ wins }) => !wins);
  if (!rival) return [answer];
  const choice =
    PAIRED_TOKENS.covers(piles, rules) && !rival.wins
      ? {
          sentence: `Make pile ${best.pile + 1} worth ${worthOf(best.leaves, rules)}.`,
          pile: best.pile,
        }
      : { sentence: eitherSentence(game, best, rival) };
  return [...nudges(piles, rules), choice, answer];
}

/** What to look for. There is nothing to say where no smaller position loses. */
function nudges(piles: Piles, rules: GameRules): Hint[] {
  if (PAIRED_TOKENS.covers(piles, rules)) {
    return [
      {
        sentence:
          "Tokens show what each pile is worth. Whoever leaves no token without a partner can win.",
      },
    ];
  }
  const [rule] = rulesOfThumbFor(piles, rules);
  if (rule && Math.max(...piles) > LARGEST_SMALL_PILE) return [{ sentence: rule.sentence }];
  const losers = smallLosers(piles, rules);
  const sentence = rule
    ? `Start small: whoever is left with ${listed(losers, "disjunction")} loses.`
    : `Start small. Piles with no move aside, each of these loses: ${losers.join("; ")}.`;
  return losers.length > 0 ? [{ sentence }] : [];
}

/** The names of the smallest losing positions that can follow. */
function smallLosers(piles: Piles, rules: GameRules): string[] {
  let positions: number[][] = [[]];
  for (const pile of piles) {
    const sizes = new Set([pile]);
    for (const size of sizes) for (const left of cellsAfter(size, rules)) sizes.add(left);
    positions = positions.flatMap((position) => [...sizes].map((size) => [...position, size]));
  }
  const counts = (pile: number) => piles.length === 1 || hasMove([pile], rules);
  const total = (position: Piles) => position.reduce((a, b) => a + b, 0);
  const losers = positions
    .filter((position) => total(position) < total(piles) && !isWinning(position, rules))
    .map((position) => position.filter(counts).sort((a, b) => a - b))
    .sort((a, b) => total(a) - total(b));
  return [...new Set(losers.map(positionName))].slice(0, LOSERS_NAMED);
}

/** Two moves, and the reply that only the worse one allows. */
function eitherSentence(game: Game, best: Move, rival: Move): string {
  const { rules } = game.setup;
  const [a, b] =
    (best.pile - rival.pile || best.subtract - rival.subtract) < 0 ? [best, rival] : [rival, best];
  const either = `${a.pile === b.pile ? a.subtract : takenPhrase(game, a)} or ${takenPhrase(game, b)}`;
  const reply = afterBest(applyMove(pilesAt(game), rival, rules), rules);
  if (!reply) return `Subtract ${either}. The wrong one leaves the computer no move, so it wins.`;
  const left = rival.wins ? withLength(reply, rules) : `${positionName(reply)}, which loses`;
  return `Subtract ${either}. The ${rival.wins ? "slower" : "wrong"} one lets the computer leave you ${left}.`;
}

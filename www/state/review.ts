// What a finished game teaches.
import { analyze, computerMove } from "divisor-game";
import { favouredAt, type Game, moverAt, pilesAt } from "./game.ts";
import { takenPhrase, verdict, winPhrase } from "./narration.ts";
import { capitalised, counted, numeral } from "./words.ts";

export interface Review {
  /** The index of each move that gave a win away. */
  slips: readonly number[];
  /** A person's last slip, to try again from. */
  retryAt: number | undefined;
  /** The move that decided the game, then the last slip of a person who won all the same. */
  findings: readonly string[];
  /** A person's win against perfect play. */
  length: string | null;
}

export function reviewOf(game: Game): Review {
  const favoured = Array.from({ length: game.cursor + 1 }, (_, count) => favouredAt(game, count));
  const slips = [...favoured.keys()].filter(
    (index) => index < game.cursor && favoured[index] !== favoured[index + 1],
  );
  const retryAt = slips.findLast((index) => moverAt(game, index) !== "the computer");
  const told = [...new Set([slips.at(-1), retryAt])].filter((index) => index !== undefined);
  const winner = favouredAt(game);
  return {
    slips,
    retryAt,
    findings:
      told.length > 0
        ? told.map((index) => slipSentence(game, index))
        : [`No move gave the win away: ${winner} could force it from the start.`],
    length: winner === "the computer" ? null : lengthSentence(game),
  };
}

function slipSentence(game: Game, index: number): string {
  const played = game.moves[index];
  const better = computerMove(pilesAt(game, index), game.setup.rules);
  if (!played || !better) return "";
  const from = numeral(pilesAt(game, index)[played.pile] ?? 0);
  return (
    `Move ${numeral(index + 1)} gave the win away: at ${from} ${moverAt(game, index)} took ${takenPhrase(game, played)}. ` +
    `Better was ${takenPhrase(game, better)}: ${verdict(game, better, index)}.`
  );
}

function lengthSentence(game: Game): string {
  const won = `${capitalised(favouredAt(game))} won in ${counted(game.cursor, "move")}`;
  const { remoteness } = analyze(game.setup.piles, game.setup.rules);
  if (remoteness === null)
    return `${won}. The length of perfect play is not known from this start.`;
  return `${won}. With perfect play on both sides, ${winPhrase(favouredAt(game, 0))} in ${remoteness}.`;
}

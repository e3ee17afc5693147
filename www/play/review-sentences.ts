// A review, in words.
import { nameMover } from "../board/narration.ts";
import { type Choice, findForcedWinner, type Game, getPiles } from "../game/game.ts";
import { namePlayer } from "../game/players.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { countMovesByWinner, type Improvement, type Review } from "./review.ts";

const nameWinner = (game: Game) => namePlayer(game.setup, findForcedWinner(game));

/** The sentence on a finished board. */
export function describeVerdict(game: Game, { verdict }: Review): string {
  if (verdict.kind === "slip") return say("play-slip", getMoveVariables(game, verdict.index));
  const who = nameWinner(game);
  if (who === "computer") return say("play-no-mistake", { youStarted: game.setup.first === "you" });
  const won = { who, moves: countMovesByWinner(game) };
  if (verdict.kind === "fast") return say("play-won-fast", won);
  return joinSentences(
    say("play-won", won),
    verdict.kind === "slow" && say("play-fewest-moves", { moves: verdict.fewest }),
  );
}

/** The paragraphs of the review's dialog. */
export function listFindings(game: Game, review: Review): string[] {
  const { slips, corrections, perfectPlay, shortcut } = review;
  const who = nameWinner(game);
  const findings = corrections.map((better) =>
    joinSentences(
      say("play-slip", getMoveVariables(game, better.index)),
      describeImprovement(game, better, "play-better-move"),
    ),
  );
  if (slips.length === 0) findings.push(say("play-no-slip", { who }));
  if (who === "computer") return findings;

  const length = joinSentences(
    say("play-won", { who, moves: countMovesByWinner(game) }),
    describePerfectPlay(game, perfectPlay),
    shortcut && say("play-slow-move", { ...getMoveVariables(game, shortcut.index), who }),
    shortcut && describeImprovement(game, shortcut, "play-faster-move"),
  );
  return [...findings, length];
}

function describePerfectPlay({ setup }: Game, perfectPlay: Review["perfectPlay"]): string | null {
  if (!perfectPlay) return say("play-perfect-play-unknown");
  const { winner, moves } = perfectPlay;
  return moves > 0 ? say("play-perfect-play", { who: namePlayer(setup, winner), moves }) : null;
}

function getChoiceVariables({ setup }: Game, { pile, subtract }: Choice) {
  return { hasPiles: setup.piles.length > 1, pile: pile + 1, subtract };
}

function getMoveVariables(game: Game, index: number) {
  return {
    ...getChoiceVariables(game, game.moves[index] as Choice),
    who: nameMover(game, index),
    position: getPiles(game, index),
  };
}

function describeImprovement(
  game: Game,
  better: Improvement,
  id: "play-better-move" | "play-faster-move",
): string {
  const choice = getChoiceVariables(game, better);
  const moves = better.outcome.movesToWin;
  return moves === null ? say("play-winning-move", choice) : say(id, { ...choice, moves });
}

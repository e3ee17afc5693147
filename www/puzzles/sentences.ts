// A puzzle in words: its name, its goal, and the answer to each step.
import { computerMove } from "divisor-game";
import { takenPhrase } from "../explainer/moves.ts";
import { type Game, isComputersTurn, pilesAt } from "../game/game.ts";
import { counted, longDate } from "../game/words.ts";
import { type Attempt, movesInAll, movesLeft } from "./attempt.ts";
import { isDate } from "./dates.ts";
import { chapterOf } from "./ladder.ts";
import { hasStar, isStarredTry, type Work } from "./progress.ts";
import type { Kind } from "./puzzle.ts";
import { whyItWorks } from "./reason.ts";

const TASKS: Record<Kind, string> = {
  fast: "Only your own moves count, not the computer’s.",
  only: "Just one first move wins. Find it, then win.",
  side: "Choose who starts, then prove it by winning.",
};

/** "Puzzle 7", or "Puzzle of 25 December 2026". */
export function puzzleName(id: string): string {
  return isDate(id) ? `Puzzle of ${longDate(id)}` : `Puzzle ${id}`;
}

export function goalOf({ puzzle: { kind }, game }: Attempt): string {
  if (kind === "fast") return `Win in ${counted(movesLeft(game, 0), "move")}`;
  return kind === "only" ? "The only move" : "First or second?";
}

export function headlineOf({ puzzle, game, phase }: Attempt, star: boolean): string {
  switch (phase) {
    case "choosing":
      return "Who should start?";
    case "lost":
      return game.cursor === 0 ? "That side loses." : "That move loses.";
    case "slow":
      return "Too slow.";
    case "solved":
      return star ? "Solved, with a star!" : "Solved!";
    case "playing":
      if (isComputersTurn(game)) return game.cursor === 0 ? "Right choice." : "Good move.";
      if (puzzle.kind === "fast") return `Your turn: ${counted(movesLeft(game), "move")} left.`;
      return puzzle.kind === "side" && game.cursor === 0 ? "Right. Your turn." : "Your turn.";
  }
}

export function noteOf(attempt: Attempt, work: Work): string | undefined {
  const { puzzle, game, phase } = attempt;
  const chapter = chapterOf(puzzle);
  switch (phase) {
    case "lost":
      return lossSentence(game);
    case "slow":
      return `Still a win, but now it takes ${movesInAll(game)} moves, not ${movesLeft(game, 0)}.`;
    case "solved":
      if (!chapter) return whyItWorks(attempt);
      return puzzle === chapter.puzzles.at(-1) ? chapter.discovery : starSentence(work);
    default: {
      const isStart = puzzle.kind === "side" ? phase === "choosing" : game.cursor === 0;
      if (!isStart) return undefined;
      return puzzle === chapter?.puzzles[0] ? chapter.opening : TASKS[puzzle.kind];
    }
  }
}

function starSentence(work: Work): string {
  if (isStarredTry(work)) return "The star is for solving it with no hint or slip.";
  return hasStar(work)
    ? "This try had a hint or a slip. You keep your star from before."
    : "Well played. A first try with no hint or slip earns a star.";
}

function lossSentence(game: Game): string {
  if (game.cursor === 0) {
    return isComputersTurn(game)
      ? "The computer would start with a move that wins."
      : "Whatever you start with, the computer has an answer that wins.";
  }
  const reply = computerMove(pilesAt(game), game.setup.rules);
  return reply
    ? `The computer would take ${takenPhrase(game, reply)}, leaving ${reply.leaves}, and go on to win.`
    : "Under these rules, whoever cannot move wins.";
}

/** A result to pass on. It tells the goal, and nothing of the way there. */
export function solvedLine(id: string, attempt: Attempt, star: boolean): string {
  const how = star ? " with no hint or slip ★" : ".";
  return `Divisor Game, ${puzzleName(id)} (${goalOf(attempt)}): solved${how}`;
}

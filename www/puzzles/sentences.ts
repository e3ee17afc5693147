// The sentences of the Puzzles screen.
import { listMoveHints, listSideHints, type PuzzleHint } from "../explainer/hints.ts";
import {
  applyBestMove,
  explainFastestWin,
  explainWin,
  namePosition,
} from "../explainer/reasons.ts";
import { explainWhoWins } from "../explainer/rules-of-thumb.ts";
import { type Game, getPiles, isComputersTurn } from "../game/game.ts";
import { formatCount } from "../game/words.ts";
import { formatLongDate } from "../words/format.ts";
import { type Attempt, countMovesInAll, countMovesLeft, isAtStart } from "./attempt.ts";
import { isDate } from "./dates.ts";
import { CHAPTERS, findOwnChapter, LADDER_IDS } from "./ladder.ts";
import { countDaysInRow, hasStar, isStarredTry, type Progress } from "./progress.ts";
import type { Kind, Puzzle } from "./puzzle.ts";

const TASKS: Record<Kind, string> = {
  fast: "Only your own moves count, not the computer’s.",
  only: "Just one first move wins. Find it, then win.",
  side: "Choose to go first or second, then win.",
};

const RACE_ADVICE =
  "We know no short rule for winning fastest. First find the moves that win. Then, for each one, look at what the computer can do next.";

/** "Puzzle 7", or "Puzzle of 25 December 2026". */
export function namePuzzle(id: string): string {
  return isDate(id) ? `Puzzle of ${formatLongDate(id)}` : `Puzzle ${id}`;
}

export function describeGoal({ puzzle: { kind }, game }: Attempt): string {
  if (kind === "fast") return `Win in ${formatCount(countMovesLeft(game, 0), "move")}`;
  return kind === "only" ? "The only move" : "First or second?";
}

export function writeHeadline({ puzzle, game, phase }: Attempt, star: boolean): string {
  switch (phase) {
    case "choosing":
      return "Who should start?";
    case "lost":
      return game.cursor === 0 ? "That choice loses." : "That move loses.";
    case "slow":
      return "Too slow.";
    case "solved":
      return star ? "Solved, with a star!" : "Solved!";
    case "playing":
      if (isComputersTurn(game)) return game.cursor === 0 ? "Right choice." : "Good move.";
      if (puzzle.kind === "fast")
        return `Your turn: ${formatCount(countMovesLeft(game), "move")} left.`;
      return puzzle.kind === "side" && game.cursor === 0 ? "Right. Your turn." : "Your turn.";
  }
}

export function writeNote(attempt: Attempt): string | undefined {
  const { puzzle, game, phase } = attempt;
  const chapter = findOwnChapter(puzzle);
  switch (phase) {
    case "lost":
      return explainLoss(game);
    case "slow":
      return `You can still win, but in ${countMovesInAll(game)} moves, not ${countMovesLeft(game, 0)}.`;
    case "solved":
      if (puzzle === chapter?.puzzles.at(-1)) return chapter.discovery;
      return (puzzle.kind === "fast" && explainFastestWin(game)) || explainWin(game);
    default:
      if (!isAtStart(attempt)) return undefined;
      return puzzle === chapter?.puzzles[0] ? chapter.opening : TASKS[puzzle.kind];
  }
}

export function listHints({ puzzle, game, phase }: Attempt): PuzzleHint[] {
  return phase === "choosing" ? listSideHints(game) : listMoveHints(game, puzzle.kind === "fast");
}

/** The paragraphs of "The idea". Chapter 1 has its own, so as not to give away chapter 2. */
export function explainPuzzle(puzzle: Puzzle): string[] {
  const chapter = findOwnChapter(puzzle);
  if (chapter && chapter === CHAPTERS[0]) return [chapter.opening, chapter.discovery];
  return [
    ...explainWhoWins(puzzle.piles, puzzle.rules),
    ...(puzzle.kind === "fast" ? [RACE_ADVICE] : []),
  ];
}

/** How far the visitor has come, for the board of the solved puzzle `id`. */
export function describeProgress(id: string, progress: Progress, today: string): string {
  const work = progress[id] ?? {};
  if (hasStar(work) && !isStarredTry(work)) return "You keep your star from before.";
  if (!isDate(id)) return describeLadder(progress);
  const run = countDaysInRow(progress, today);
  return run > 1 ? `${run} days in a row` : "There is a new puzzle every day.";
}

export function describeLadder(progress: Progress): string {
  return `${LADDER_IDS.filter((id) => progress[id]?.solved).length} of ${LADDER_IDS.length} solved`;
}

function explainLoss(game: Game): string {
  if (game.cursor === 0) {
    return isComputersTurn(game)
      ? "The computer would start with a move that wins."
      : "Whatever you start with, the computer has an answer that wins.";
  }
  const reply = applyBestMove(getPiles(game), game.setup.rules);
  return reply
    ? `The computer would leave you with ${namePosition(reply)}, and go on to win.`
    : "The computer cannot move. Under these rules, that means the computer wins.";
}

/** The text of Copy result. It names the goal, and gives away no move. */
export function describeSolution(id: string, attempt: Attempt, star: boolean): string {
  const how = star ? " with no hint or slip ★" : ".";
  return `Divisor Game, ${namePuzzle(id)} (${describeGoal(attempt)}): solved${how}`;
}

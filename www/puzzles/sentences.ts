// The Puzzles screen's headings, tallies and shared text, and the paragraphs of "The idea".
import { explainWhoWins } from "../explainer/rule-sentences.ts";
import { isComputersTurn } from "../game/game.ts";
import { formatLongDate, groupDigits } from "../words/format.ts";
import { say } from "../words/say.ts";
import { type Attempt, countMovesLeft } from "./attempt.ts";
import { isDate } from "./dates.ts";
import { CHAPTERS, findOwnChapter, LADDER_IDS } from "./ladder.ts";
import { describeNote } from "./note-sentences.ts";
import { countDaysInRow, hasStar, isStarredTry, type Progress } from "./progress.ts";
import { type LinkProblem, LONGEST_PROGRESS_LINK } from "./progress-link.ts";
import type { Puzzle } from "./puzzle.ts";

/** "Puzzle 7", or "Puzzle of 25 December 2026". */
export function namePuzzle(id: string): string {
  return isDate(id)
    ? say("puzzles-daily-name", { date: formatLongDate(id) })
    : say("puzzles-ladder-name", { number: Number(id) });
}

export function describeGoal({ puzzle: { kind }, game }: Attempt): string {
  if (kind === "fast") return say("puzzles-goal-fast", { moves: countMovesLeft(game, 0) });
  return say(kind === "only" ? "puzzles-goal-only" : "puzzles-goal-side");
}

export function writeHeadline({ puzzle, game, phase }: Attempt, star: boolean): string {
  const isChoice = puzzle.kind === "side" && game.cursor === 0;
  switch (phase) {
    case "choosing":
      return say("puzzles-who-starts");
    case "lost":
      return say(isChoice ? "puzzles-choice-loses" : "puzzles-move-loses");
    case "slow":
      return say("puzzles-too-slow");
    case "solved":
      return say("puzzles-solved", { star });
    case "playing":
      if (isComputersTurn(game))
        return say(isChoice ? "puzzles-right-choice" : "puzzles-good-move");
      if (puzzle.kind === "fast") return say("puzzles-moves-left", { moves: countMovesLeft(game) });
      return say(isChoice ? "puzzles-right-to-start" : "puzzles-your-turn");
  }
}

/** The paragraphs of "The idea". Chapter 1 has its own, so as not to give away chapter 2. */
export function explainPuzzle(puzzle: Puzzle): string[] {
  const chapter = findOwnChapter(puzzle);
  if (chapter && chapter === CHAPTERS[0]) {
    return [
      describeNote({ kind: "opening", chapter }),
      describeNote({ kind: "discovery", chapter }),
    ];
  }
  return [
    ...explainWhoWins(puzzle.piles, puzzle.rules),
    ...(puzzle.kind === "fast" ? [say("puzzles-race-advice")] : []),
  ];
}

/** How far the visitor has come, for the board of the solved puzzle `id`. */
export function describeProgress(id: string, progress: Progress, today: string): string {
  const record = progress[id] ?? {};
  if (hasStar(record) && !isStarredTry(record)) return say("puzzles-star-kept");
  if (!isDate(id)) return describeLadder(progress);
  const days = countDaysInRow(progress, today);
  return days > 1 ? say("puzzles-days-in-a-row", { days }) : say("puzzles-new-every-day");
}

export function describeLadder(progress: Progress): string {
  const solved = LADDER_IDS.filter((id) => progress[id]?.solved).length;
  return say("puzzles-ladder-tally", { solved, total: LADDER_IDS.length });
}

export function describeLinkProblem(problem: LinkProblem): string {
  return say("puzzles-link-problem", { problem, max: groupDigits(LONGEST_PROGRESS_LINK) });
}

/** The text of Copy result. It names the goal, and gives away no move. */
export function describeSolution(
  id: string,
  attempt: Attempt,
  star: boolean,
  link: string,
): string {
  const names = { game: say("app-name"), puzzle: namePuzzle(id), goal: describeGoal(attempt) };
  return say("puzzles-shared-result", { ...names, star, link });
}

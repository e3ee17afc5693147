// What the board tells a newcomer: how to move, the goal, who plays and what the counters show.
import { type Game, getPiles, isComputersTurn } from "../game/game.ts";
import { namePlayer } from "../game/players.ts";
import { listChangedRules } from "../game/rules.ts";
import { changeSides, type Setup } from "../game/setup.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { findGrouping, hasCounters } from "./arrangement.ts";
import { findGoal } from "./goal.ts";
import type { Turn } from "./move-button.tsx";

const GOALS = {
  "leave-one": "board-goal-one",
  "leave-ones": "board-goal-ones",
  "last-move": "board-goal-last-move",
} as const;

function describeGoal(setup: Setup): string {
  const { kind, wins } = findGoal(setup);
  return say(GOALS[kind], { wins });
}

function describeHowToMove(game: Game): string {
  const [n = 0, ...others] = getPiles(game);
  if (others.length > 0) return say("board-how-to-move-piles");
  return n < 1000 ? say("board-how-to-move", { n }) : say("board-how-to-move-long");
}

/** The board lists any changed rules separately. */
export function describeHowToPlay(game: Game): string {
  const { misere } = game.setup.rules;
  return joinSentences(describeHowToMove(game), !misere && say("game-ending", { misere }));
}

function describePlayers({ setup, cursor }: Game): string {
  const opponent =
    setup.opponent === "friend" ? setup.you && changeSides(setup).you : setup.opponent;
  return joinSentences(
    opponent ? say("board-opponent", { opponent }) : say("board-two-friends"),
    cursor === 0 && say("board-starter", { who: namePlayer(setup, 0) }),
  );
}

/** "12 is 3 rows of 4. Take one row, and 8 is left." */
function describeCounters(n: number, subtract: number): string {
  const { kind, count } = findGrouping(n, subtract);
  const caption = kind === "rows" ? "board-rows" : "board-groups";
  return say(caption, { n, count, subtract, left: n - subtract });
}

/**
 * What fills the space for hints while there is no hint. Each tip starts a new line.
 * `isOpening` means that the top of the board already says how to play.
 */
export function listTips({ game, preview, valued }: Turn, isOpening: boolean): string[] {
  const piles = getPiles(game);
  if (preview && hasCounters(piles)) return [describeCounters(piles[0] ?? 0, preview.subtract)];
  const goal = describeGoal(game.setup);
  if (isOpening) {
    const hasCounts = piles.length === 1 && valued?.some(({ remoteness }) => remoteness !== null);
    return [hasCounts ? say("board-label-explained") : goal, describePlayers(game)];
  }
  const rules = joinSentences(describeHowToMove(game), goal);
  // The computer's opening move does not count: it comes before anyone could read a tip.
  const played = game.cursor - (isComputersTurn(game, 0) ? 1 : 0);
  if (played > 2) return [rules];
  if (played > 0) return hasCounters(piles) ? [goal, say("board-counters-tip")] : [rules];
  // The list of changed rules takes the line that the players would have.
  return listChangedRules(game.setup.rules).length > 0 ? [rules] : [rules, describePlayers(game)];
}

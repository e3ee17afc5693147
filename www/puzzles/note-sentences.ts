// A puzzle's notes, in words.
import { describeRuleOfThumb } from "../explainer/rule-sentences.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { Note } from "./notes.ts";
import type { Answer } from "./reasons.ts";

/** The board has no room for more. "The idea" lists them all. */
const MOST_ANSWERS_SHOWN = 2;

type NoteOf<Kind> = Extract<Note, { kind: Kind }>;

export function describeNote(note: Note): string {
  switch (note.kind) {
    case "opening":
      return say(note.chapter.opening);
    case "discovery": {
      const { discovery, rule } = note.chapter;
      return joinSentences(discovery && say(discovery), rule && describeRuleOfThumb(rule));
    }
    case "task": {
      const { task, failingMethod: method } = note;
      return joinSentences(
        say("puzzles-task", { task }),
        method && say("puzzles-method-fails", { method }),
      );
    }
    case "wrongSide":
      return say("puzzles-wrong-side", { wentSecond: note.wentSecond });
    case "losingMove":
      return note.reply
        ? say("puzzles-losing-move", { reply: note.reply })
        : say("puzzles-losing-last-move");
    case "slowMove":
      return say("puzzles-slow-move", { total: note.total, goal: note.goal });
    case "noMove":
      return say("puzzles-left-no-move", { loser: note.loser });
    case "worths":
      return explainByWorths(note);
    case "answers":
      return explainByAnswers(note);
    case "faster":
      return explainSpeed(note);
  }
}

export function describeAnswer({ reply, answer }: Answer): string {
  return answer
    ? say("puzzles-answer", { reply, answer })
    : say("puzzles-answer-no-move", { reply });
}

function explainByWorths({ wentSecond, loser, worths }: NoteOf<"worths">): string {
  const [worth = 0] = worths;
  return joinSentences(
    worths.length === 2
      ? say("puzzles-left-equal-worths", { wentSecond, loser, worth })
      : say("puzzles-left-worths", { wentSecond, loser, worths }),
    say(worths.some(Boolean) ? "puzzles-pair-tokens-again" : "puzzles-make-worthless-again"),
  );
}

function explainByAnswers({ wentSecond, loser, trait, answers }: NoteOf<"answers">): string {
  const areTooMany = answers.length > MOST_ANSWERS_SHOWN;
  return joinSentences(
    loser.length > 1
      ? say("puzzles-left-losing-piles", { wentSecond, loser })
      : say("puzzles-left-losing-number", { wentSecond, loser, trait: trait ?? "listed" }),
    ...(areTooMany ? answers.slice(-1) : answers).map(describeAnswer),
    areTooMany && say("puzzles-see-all-answers", { count: answers.length }),
  );
}

function explainSpeed(note: NoteOf<"faster">): string {
  const { piles, played, afterPlayed, slower, afterSlower } = note;
  const count = piles.length;
  return joinSentences(
    say("puzzles-you-took", { count, piles, subtract: played.subtract, pile: played.pile + 1 }),
    afterPlayed ? say("puzzles-best-reply", afterPlayed) : say("puzzles-that-ends-the-game"),
    say("puzzles-slower-move", {
      ...afterSlower,
      count,
      subtract: slower.subtract,
      pile: slower.pile + 1,
    }),
  );
}

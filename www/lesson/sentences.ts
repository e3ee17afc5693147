// Puts the reasons of exploring.ts and calls.ts, and the steps of trace.ts, into words.
import { formatList, joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import type { CallReason } from "./calls.ts";
import type { NodeReason } from "./exploring.ts";
import type { Step } from "./trace.ts";

export function describeNode(reason: NodeReason): string {
  const { n, who } = reason;
  switch (reason.kind) {
    case "no-move":
      return say("lesson-node-no-move", { n, who });
    case "closed":
      return say("lesson-node-closed", { n, who });
    case "winning-move":
      return say("lesson-node-winning-move", { n, who, leaves: reason.leaves });
    case "every-move-loses":
      return say("lesson-node-every-move-loses", { n, who });
    case "undecided": {
      const leaves = formatList(reason.choices, "disjunction");
      return say("lesson-node-undecided", { n, who, leaves });
    }
  }
}

export function describeCall(reason: CallReason): string {
  const { n, from } = reason;
  const describeReturn = (why: string, wins: boolean) =>
    joinSentences(
      why,
      from ? say("lesson-call-returns", { wins, from }) : say("lesson-call-last", { wins }),
    );
  switch (reason.kind) {
    case "call":
      return joinSentences(
        say("lesson-call-number", { number: reason.number, total: reason.total }),
        from !== null && say("lesson-call-move", { from, n }),
        say("lesson-call-question", { n }),
        reason.isRepeat && say("lesson-call-repeat"),
      );
    case "winning-move":
      return describeReturn(say("lesson-call-winning-move", { n, leaves: reason.leaves }), true);
    case "every-move-loses":
      return describeReturn(say("lesson-call-every-move-loses", { n }), false);
    case "no-move":
      return describeReturn(say("lesson-call-no-move", { n }), false);
  }
}

export function describeStep(step: Step): string {
  const { n } = step;
  switch (step.kind) {
    case "start":
      return say("lesson-fill-start");
    case "position":
      return say("lesson-fill-position", { n });
    case "not-a-divisor":
      return say("lesson-fill-not-a-divisor", { n, x: step.x });
    case "look":
      return say("lesson-fill-look", { n, x: step.x, leaves: step.looksAt, wins: step.wins });
    case "write":
      return say("lesson-fill-write", { n, wins: step.wins });
    case "answer":
      return say("lesson-fill-answer", { n, wins: step.wins });
  }
}

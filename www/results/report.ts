// What the teacher is told after adding results.
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { type FoundResults, LONGEST_PASTE } from "./find-results.ts";
import { MOST_RESULTS, type Verdict } from "./verdict.ts";

const quote = (text: string) => say("results-quoted", { text });

export function describeAdded(verdict: Verdict): string {
  if (verdict.kind !== "added") return verdict.kind === "nothing" ? say("results-none-found") : "";
  const { added, updated, repeats, lists } = verdict;
  return joinSentences(
    say("results-added", { count: added }),
    updated > 0 && say("results-updated", { count: updated }),
    repeats > 0 && say("results-skipped", { count: repeats }),
    lists > 1 && say("results-in-several-lists", { count: lists }),
  );
}

/** What was left out of the lists, and why. Empty if nothing was. */
export function describeRefusals(verdict: Verdict): string {
  if (verdict.kind === "full") return say("results-device-full", { max: MOST_RESULTS });
  const names = verdict.kind === "added" ? verdict.clashes.map(quote) : [];
  return names.length > 0 ? say("results-clash", { count: names.length, names }) : "";
}

/** What could not be read of a paste. Empty if all of it could. */
export function describeDamage({ isTooLong, damaged, senders }: FoundResults): string {
  if (isTooLong) return say("results-paste-too-long", { max: LONGEST_PASTE });
  if (damaged === 0) return "";
  return joinSentences(
    say("results-damaged", { count: damaged }),
    senders.length > 0 && say("results-look-for", { quotes: senders.map(quote) }),
    say("results-ask-again"),
  );
}

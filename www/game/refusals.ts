// The package's refusals in the page's own words, chosen by their code.
import { limits, type Refusal } from "divisor-game";
import { say } from "../words/say.ts";
import type { Parsed } from "./numbers.ts";

/** Calls the package. A refusal becomes a `problem`. Other errors are thrown. */
export function askPackage<Answer>(question: () => Answer): Parsed<Answer> {
  try {
    return { value: question() };
  } catch (error) {
    return { problem: explainRefusal(error as Refusal) };
  }
}

function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case "NOT_A_DIVISOR":
      return say("game-not-a-divisor", { subtract: refusal.subtract, n: refusal.size });
    case "WHOLE_PILE":
      return say("game-whole-pile", { n: refusal.size });
    case "BELOW_MIN_DIVISOR":
      return say("game-below-smallest-divisor", { subtract: refusal.subtract });
    case "UNSOLVED":
      return say("game-unsolved", { max: limits.maxSolved });
    default:
      throw refusal;
  }
}

import { readLinkInSteps } from "../../www/state/link.ts";
import { sessionFrom } from "../../www/state/session.ts";

export function readLink(hash) {
  const steps = readLinkInSteps(hash);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export const openSession = (hash) => sessionFrom(readLink(hash));

/** Lets the browser paint and take input. Unlike a timer, it is not slowed in a background tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });
}

/** Runs long work with each of its steps in a task of its own. */
export async function inSteps<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (;;) {
    await nextTask();
    const step = steps.next();
    if (step.done) return nextTask().then(() => step.value);
  }
}

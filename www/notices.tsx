import { Button } from "./controls/button.tsx";
import { scrollIntoView } from "./controls/scroll-into-view.ts";
import type { Store } from "./store.ts";
import { joinSentences } from "./words/format.ts";
import { say } from "./words/say.ts";

/** What went wrong with the link or with saving. Notices have their own room, and cover nothing. */
export function Notices({ store: { state, trouble, dispatch } }: { store: Store }) {
  const problems = joinSentences(...state.linkProblems);
  return (
    <>
      {trouble && (
        <p role="alert" class="notice problem" ref={scrollIntoView}>
          {say("app-not-saved", { trouble })}
        </p>
      )}
      {problems && (
        <div key={problems} class="notice problem row" ref={scrollIntoView}>
          <p role="alert">{problems}</p>
          <Button onClick={() => dispatch({ type: "dismiss" })}>{say("app-dismiss")}</Button>
        </div>
      )}
    </>
  );
}

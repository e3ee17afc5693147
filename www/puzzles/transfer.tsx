import { useState } from "preact/hooks";
import { CopyButton } from "../browser/copy-button.tsx";
import { makeLink } from "../browser/links.ts";
import { Dialog } from "../controls/dialog.tsx";
import { ConfirmButton } from "../controls/dialog-button.tsx";
import { TextField } from "../controls/fields.tsx";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import { joinSentences } from "../words/format.ts";
import { say } from "../words/say.ts";
import { type Additions, countAdditions, type Progress } from "./progress.ts";
import { type LinkProblem, readPastedProgress, writeProgress } from "./progress-link.ts";
import { describeLinkProblem } from "./sentences.ts";
import type { PuzzlesAction } from "./state.ts";

interface Props {
  progress: Progress;
  offered: Progress | null;
  dispatch: (action: PuzzlesAction) => void;
}

/** The card "Your progress": copy a progress link, paste one, or erase everything. */
export function Transfer({ progress, offered, dispatch }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<LinkProblem | null>(null);
  const [added, setAdded] = useState<{ progress: Progress; news: Additions } | null>(null);

  function readPaste(text: string) {
    const pasted = readPastedProgress(text);
    setTyped(pasted.progress ? "" : text);
    setProblem(text ? pasted.problem : null);
    setAdded(null);
    dispatch({ type: "offer", offered: pasted.progress });
  }

  const held = countAdditions(offered ?? {}, {});
  const news = countAdditions(offered ?? {}, progress);
  function addOffered() {
    dispatch({ type: "addOffered" });
    setAdded(offered && news && { progress: offered, news });
  }

  // Clear progress, in any tab, makes "Added" untrue.
  const isStillAdded = added && !countAdditions(added.progress, progress);
  const report = joinSentences(
    isStillAdded && say("puzzles-added", { items: listAdditions(added.news) }),
    problem && describeLinkProblem(problem),
  );

  return (
    <section class="card stack close">
      <h2>{say("puzzles-your-progress")}</h2>
      <p class="note">{say("puzzles-how-to-move-progress")}</p>
      <div class="row spread">
        <CopyButton
          label={say("puzzles-copy-progress")}
          text={() => makeLink({ progress: writeProgress(progress) })}
        />
        <ConfirmButton
          label={say("puzzles-clear")}
          question={say("puzzles-clear-question")}
          consequence={say("puzzles-clear-consequence")}
          yes={say("puzzles-clear-yes")}
          onConfirm={() => dispatch({ type: "clear" })}
        />
      </div>
      <TextField label={say("puzzles-paste-link")} keys="text" value={typed} onChange={readPaste} />
      <div aria-live="polite">
        {report && (
          <p key={report} ref={scrollIntoView}>
            {report}
          </p>
        )}
      </div>
      {offered && (
        <Dialog
          title={say(news ? "puzzles-add-question" : "puzzles-nothing-to-add")}
          confirm={news ? { label: say("puzzles-add-yes"), onConfirm: addOffered } : undefined}
          onClose={() => dispatch({ type: "closeOffer", offered })}
        >
          <p>
            {held
              ? say("puzzles-link-holds", { items: listAdditions(held) })
              : say("puzzles-link-holds-nothing")}
          </p>
          <p>
            {news
              ? say("puzzles-link-adds", { items: listAdditions(news) })
              : say("puzzles-link-adds-nothing")}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function listAdditions({ puzzles, days, stars }: Additions): string[] {
  return [
    say("puzzles-item-puzzles", { puzzles }),
    say("puzzles-item-days", { days }),
    say("puzzles-item-stars", { stars }),
  ];
}

import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollIntoView } from "../controls/scroll-into-view.ts";
import type { ScreenProps } from "../screen.ts";
import { say } from "../words/say.ts";
import { TreePart } from "./game-tree.tsx";
import { MemoPart } from "./memo.tsx";
import { PART_ORDER, PARTS, type Part } from "./parts.ts";
import { ProblemPart } from "./problem.tsx";
import { ProofPart } from "./proof.tsx";
import { RecursionPart } from "./recursion.tsx";
import { LESSON, type LessonAction, type LessonState, type PartProps } from "./state.ts";
import { TablePart } from "./table.tsx";

const VIEWS: Record<Part, FunctionComponent<PartProps>> = {
  problem: ProblemPart,
  tree: TreePart,
  recursion: RecursionPart,
  memo: MemoPart,
  table: TablePart,
  proof: ProofPart,
};

const PART_GROUPS = [PART_ORDER.slice(0, 3), PART_ORDER.slice(3)];

const linkToPart = (part: Part) => `#part=${part}`;

export function Lesson({ state, records, dispatch }: ScreenProps<LessonState, LessonAction>) {
  const { part } = state;
  const next = PART_ORDER[PART_ORDER.indexOf(part) + 1];
  const View = VIEWS[part];
  const contents = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(part);

  // Move the focus to a new part's heading, unless the learner is using the list of parts.
  useLayoutEffect(() => {
    if (shown.current !== part && !contents.current?.contains(document.activeElement)) {
      scrollIntoView(contents.current);
      heading.current?.focus();
    }
    shown.current = part;
  }, [part]);

  return (
    <div class="lesson stack close">
      <nav aria-label={say("lesson-parts")} ref={contents}>
        {PART_GROUPS.map((group) => (
          <div key={group[0]}>
            {group.map((each) => (
              <a
                key={each}
                href={linkToPart(each)}
                aria-current={each === part ? "step" : undefined}
              >
                <span translate={false}>{PART_ORDER.indexOf(each) + 1}</span>{" "}
                <span>{say(PARTS[each].name)}</span>
              </a>
            ))}
          </div>
        ))}
      </nav>
      <section
        key={part}
        data-part={part}
        class="card stack close"
        aria-labelledby="part-title"
        tabIndex={-1}
      >
        <h2 id="part-title" tabIndex={-1} ref={heading}>
          {say(PARTS[part].title)}
        </h2>
        <View
          state={state}
          language={records.get(LESSON)?.language ?? "JavaScript"}
          onChange={(change) => dispatch({ type: "change", change })}
        />
        <div class="row spread onward">
          <p class="note">{say("lesson-classic-only")}</p>
          {next && (
            <a class="next" href={linkToPart(next)}>
              {say("lesson-next", { title: say(PARTS[next].title) })}
            </a>
          )}
        </div>
      </section>
    </div>
  );
}

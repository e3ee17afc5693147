import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { getRulesKey } from "../game/rules.ts";
import { getLanguage } from "../words/language.ts";
import { say } from "../words/say.ts";
import { Cover } from "./cover.tsx";
import { HandIn, ResultDialog } from "./hand-in.tsx";
import { Marking } from "./marking.tsx";
import { drawPaper } from "./paper.tsx";
import { findSheet } from "./saved-sheets.ts";
import { findOpenSheet, getWorksheet, type WorksheetProps } from "./state.ts";
import { makeQuestions, writeExample } from "./task.ts";
import { Teacher, usePrinting } from "./teacher.tsx";
import { TryBoard } from "./try-board.tsx";
import { nameWorksheet } from "./worksheet.ts";

export function WorksheetView(props: WorksheetProps) {
  const { state, records, dispatch } = props;
  const { columns, revealed } = state;
  const worksheet = getWorksheet(state);
  const { rules, last, className } = worksheet;
  const sheet = findOpenSheet(state, records);
  const handedIn = findSheet(worksheet, state.handedInId, records);
  const [example, questions] = useMemo(
    () => [writeExample(rules), makeQuestions(rules, last)] as const,
    [getRulesKey(rules), last, getLanguage()],
  );
  const [printing, setPrinting] = usePrinting();
  // The browser's own Print gives what the screen shows.
  const isKey = !sheet && (printing?.isKey ?? revealed);
  const printed = useMemo(
    () => drawPaper(worksheet, columns, isKey),
    [questions, className, columns, isKey],
  );
  const title = useFocusOnTitle(sheet?.id, Boolean(handedIn));
  return (
    <div class="columns worksheet prints-sheet">
      <section class="card stack close" aria-labelledby="sheet-title" tabIndex={-1}>
        <h2 id="sheet-title" tabIndex={-1} ref={title}>
          {say("worksheet-title", { worksheet: nameWorksheet(worksheet) })}
        </h2>
        {sheet ? <Marking key={sheet.id} {...props} sheet={sheet} /> : <Cover {...props} />}
      </section>
      <div class="stack beside-sheet">
        <TryBoard {...props} />
        <section class="card stack close" aria-labelledby="think-title">
          <h2 id="think-title">{say("worksheet-think")}</h2>
          <p>
            <strong>{say("worksheet-an-example")}</strong> <span>{example}</span>
          </p>
          <ol class="played">
            {questions.map(({ question, answer }) => (
              <li key={question + answer}>
                {question} {revealed && <strong>{answer}</strong>}
              </li>
            ))}
          </ol>
        </section>
      </div>
      <div class="stack">
        {sheet ? <HandIn {...props} /> : <Teacher {...props} onPrint={setPrinting} />}
        {handedIn && (
          <ResultDialog
            result={{ ...handedIn, ...worksheet }}
            onClose={() => dispatch({ type: "showCover" })}
          />
        )}
      </div>
      {printed}
    </div>
  );
}

/** Takes the pupil to the title when a sheet opens or closes, or when its result is closed. */
function useFocusOnTitle(openId: number | undefined, showsResult: boolean) {
  const title = useRef<HTMLHeadingElement>(null);
  const isFirstDrawing = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstDrawing.current && !showsResult) title.current?.focus();
    isFirstDrawing.current = false;
  }, [openId, showsResult]);
  return title;
}

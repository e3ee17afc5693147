// Decides what a paste adds to the class lists, and what to tell the teacher about it.
import { Records } from "../browser/records.ts";
import { formatCount } from "../game/words.ts";
import { formatList, formatNumber } from "../words/format.ts";
import { addResults, CLASS_LISTS } from "../worksheet/class-list.ts";
import { getWorksheetKey } from "../worksheet/worksheet.ts";
import type { FoundResults } from "./find-results.ts";

/** A browser's storage has room for this many results, even if each is of the longest kind. */
const MOST_RESULTS = 2000;
const NOTHING_READ = "No result was found. Paste the pupils’ messages with their whole links.";

/** Returns the results for `addResults` (none if too many) and the messages. It saves nothing. */
export function judgePaste({ results, problems }: FoundResults, records: Records) {
  if (results.length === 0) return { results, problems, news: NOTHING_READ };
  const trial = new Records(records.saved);
  const comparisons = addResults(results, trial);
  const pick = (...wanted: typeof comparisons) =>
    results.filter((_, at) => wanted.some((comparison) => comparison === comparisons[at]));
  const held = Object.values(trial.all(CLASS_LISTS)).flatMap(Object.keys).length;
  if (held > MOST_RESULTS && pick("new").length > 0) {
    const full = `Nothing was added: this device keeps at most ${formatCount(MOST_RESULTS, "result")}.`;
    return { results: [], problems: [full, ...problems], news: "" };
  }
  const [later, repeats] = [pick("later").length, pick("same", "older").length];
  const worksheets = new Set(results.map(getWorksheetKey)).size;
  const sentences = [
    `Added ${formatCount(pick("new").length, "result")}.`,
    later && `Updated ${formatNumber(later)} with newer work.`,
    repeats && `Skipped ${formatCount(repeats, "repeat")}.`,
    worksheets > 1 &&
      `They are from ${formatCount(worksheets, "worksheet")}, each with its own list.`,
  ];
  const names = [...new Set(pick("differs").map(({ name }) => `“${name}”`))];
  const clash = `The result of ${formatList(names)} differs from the one listed, and the page cannot tell which is later. The listed one stays. Ask them to hand in again.`;
  return {
    results,
    problems: names.length > 0 ? [...problems, clash] : problems,
    news: sentences.filter(Boolean).join(" "),
  };
}

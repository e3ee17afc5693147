// Converts what earlier releases saved, once, at start-up. No other file knows their formats, which
// docs/formats.md describes. The device writes the whole conversion or none of it.
import { isPlain, type Plain } from "./browser/plain.ts";
import { findChanges, makeKey, type RecordKind, Records, type Saved } from "./browser/records.ts";
import { isDate } from "./puzzles/dates.ts";
import { LAST_PUZZLE, PUZZLE_RECORD } from "./puzzles/progress.ts";
import { addResults, CLASS_LISTS, compareWithList, getClassList } from "./worksheet/class-list.ts";
import { areMarks, keepChecked, type Marks } from "./worksheet/marks.ts";
import { tidyName } from "./worksheet/names.ts";
import type { Result } from "./worksheet/result.ts";
import { deriveId, makeIdUnique, readResult } from "./worksheet/result-code.ts";
import { saveSheet } from "./worksheet/saved-sheets.ts";
import { checkSheet, isBegun, type Sheet } from "./worksheet/sheet.ts";
import { parseWorksheetKey, type Worksheet } from "./worksheet/worksheet.ts";

const toPlain = (value: unknown): Plain => (isPlain(value) ? value : {});
const makeKind = (name: string): RecordKind<Plain> => ({ name, isSound: isPlain });
const [MARKS, LOGS] = [makeKind("worksheet"), makeKind("worksheet-log")];
const [ATTEMPTS, HANDOVERS] = [makeKind("attempts"), makeKind("handovers")];

export function upgradeSavedData(saved: Saved): Saved {
  const records = new Records(splitVersion1(saved));
  rekeyClassLists(records);
  const keys = [MARKS, LOGS, ATTEMPTS].flatMap((kind) => Object.keys(records.all(kind)));
  for (const key of new Set(keys)) {
    const worksheet = parseWorksheetKey(key);
    const attempts = records.get(ATTEMPTS, key) ?? joinMarksAndLog(key, records);
    if (worksheet) convertAttempts(worksheet, attempts, records);
  }
  for (const kind of [MARKS, LOGS, ATTEMPTS, HANDOVERS]) records.erase(kind);
  if (!records.get(LAST_PUZZLE)) noteLastPuzzle(records);
  return records.saved;
}

/** 0.2.0 kept everything in one object. Each part of it becomes a record. */
function splitVersion1(saved: Saved): Saved {
  const whole = toPlain(saved["divisor-game"]);
  const old: Record<string, unknown> = {};
  if (whole.version === 1) {
    if (whole.lesson) old[makeKey("lesson", "")] = whole.lesson;
    for (const kind of ["puzzles", "worksheet"]) {
      for (const [id, part] of Object.entries(toPlain(whole[kind]))) old[makeKey(kind, id)] = part;
    }
  }
  const split = { ...saved, ...(Object.keys(old).length > 0 && { "divisor-game": undefined }) };
  const keys = Object.keys({ ...saved, ...old }).filter(
    (key) => old[key] || toPlain(saved[key]).v1,
  );
  // 0.3.0 left the object in place, and kept a copy of each part in its record's `v1`. A field that
  // differs from that copy was changed later, in a tab that still ran 0.2.0.
  const records = keys.map((key) => {
    const { v1, ...fields } = toPlain(saved[key]);
    const merged = {
      ...fields,
      ...Object.fromEntries(findChanges(toPlain(v1), toPlain(old[key]))),
    };
    const kept = Object.entries(merged).filter(([, value]) => value !== undefined);
    return [key, kept.length > 0 ? Object.fromEntries(kept) : undefined];
  });
  return { ...split, ...Object.fromEntries(records) };
}

/** 0.2.0 did not save which puzzle was open, so the last one under way stands for it. */
function noteLastPuzzle(records: Records): void {
  const puzzles = Object.entries(records.all(PUZZLE_RECORD));
  const [id] = puzzles.findLast(([, work]) => work.moves && !work.solved) ?? [];
  if (id) records.set(LAST_PUZZLE, "", isDate(id) ? { daily: id } : { id });
}

/** Results from 0.3.0 were listed under an id and a name, such as "7 Zoë". */
function rekeyClassLists(records: Records): void {
  for (const [key, list] of Object.entries(records.all(CLASS_LISTS))) {
    if (!Object.keys(list).some((row) => row.includes(" "))) continue;
    const rows = Object.entries(list).map(([row, code]) => [readResult(code)?.id ?? row, code]);
    records.set(CLASS_LISTS, key, Object.fromEntries(rows));
  }
}

/** Gives the two records of 0.2.0 and 0.3.0 the shape of 0.4.0's `attempts`. */
function joinMarksAndLog(key: string, records: Records): Plain {
  const join = (marks: unknown, log: Plain) => {
    const judged = log.key !== "opened" && areMarks(marks) && keepChecked(marks);
    return { ...log, marks, first: { ...judged, ...toPlain(log.first) } };
  };
  const log = records.get(LOGS, key) ?? {};
  const cleared = toPlain(log.cleared);
  return {
    current: join(records.get(MARKS, key), log),
    previous: join(cleared.marks, toPlain(cleared.log)),
  };
}

/**
 * 0.4.0 kept the work on show, the work that Clear took, and the last result that was handed in.
 * Each becomes a sheet. That last result stayed when the teacher erased its row, so it cannot start a
 * row here. It only replaces an earlier result from its sheet.
 */
function convertAttempts(worksheet: Worksheet, attempts: Plain, records: Records): void {
  const lastResult = readResult(String(attempts.handedIn));
  if (lastResult) {
    const comparison = compareWithList(lastResult, getClassList(worksheet, records));
    if (comparison === "later") addResults([lastResult], records);
    saveSheet(worksheet, getSheet(lastResult), records);
  }
  for (const attempt of [attempts.previous, attempts.current].map(toPlain)) {
    const sheet = readAttempt(attempt, worksheet);
    const name = tidyName(sheet.name);
    const save = (changes = {}) => saveSheet(worksheet, { ...sheet, ...changes }, records);
    // An attempt has an id once it has been handed in. A name typed over it may be another pupil's.
    if (!attempt.id || (lastResult && lastResult.name !== name)) {
      if (isBegun(sheet) || name) save();
    } else if (!lastResult) {
      save({ id: makeIdUnique(Number(attempt.id), name), handIns: Number(attempt.handIns ?? 1) });
    } else if (JSON.stringify(sheet.marks) !== JSON.stringify(lastResult.marks)) {
      save({ id: lastResult.id, handIns: lastResult.handIns });
    }
  }
}

function getSheet({ id, name, marks, first, sawKey, handIns }: Result): Sheet {
  return { id, name, marks, first, sawKey, handIns };
}

function readAttempt(attempt: Plain, { last }: Worksheet): Sheet {
  const readMarks = (marks: unknown): Marks =>
    Object.fromEntries(Object.entries(areMarks(marks) ? marks : {}).filter(([n]) => +n <= last));
  const sheet = {
    // Not random, so that two tabs which convert at once make the same sheet.
    id: deriveId(JSON.stringify(attempt)),
    name: String(attempt.name ?? ""),
    marks: readMarks(attempt.marks),
    first: readMarks(attempt.first),
    sawKey: false,
    handIns: 0,
  };
  if (attempt.key === "opened") return { ...sheet, sawKey: isBegun(sheet) };
  // "earlier" is a key that was seen before a Clear, after which the first try began again.
  if (attempt.key !== "earlier" || !isBegun(sheet)) return sheet;
  return { ...sheet, first: checkSheet(sheet).first, sawKey: true };
}

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { addDays } from "../../www/puzzles/dates.ts";
import { LADDER_IDS } from "../../www/puzzles/ladder.ts";
import { PUZZLE_RECORD } from "../../www/puzzles/progress.ts";
import {
  readPastedProgress,
  readProgress,
  writeProgress,
} from "../../www/puzzles/progress-link.ts";
import { openTab, storageWith } from "../support/memory.js";
import { seededRandom } from "../support/random.js";

const [STAR, TICK] = [{ solved: 1 }, { solved: 1, helped: 1 }];
const SOME = { 1: STAR, 2: TICK, 42: STAR, "2026-12-24": TICK, "2026-12-25": STAR };

test("a link of progress keeps its meaning", () => {
  assert.deepEqual(readProgress("vaaaaaaaaaaaac-20261224p-bo5gra"), SOME);
});

test("any solved puzzles come back, and nothing else", () => {
  const day = fc.oneof(fc.nat(200), fc.integer({ min: -700_000, max: 2_900_000 }));
  const id = fc.oneof(
    fc.constantFrom(...LADDER_IDS),
    day.map((days) => addDays("2026-01-01", days)),
  );
  const property = fc.property(fc.dictionary(id, fc.constantFrom(STAR, TICK)), (progress) => {
    const text = writeProgress({ 7: { moves: "1" }, "2026-02-01": { helped: 1 }, ...progress });
    assert.deepEqual(readProgress(text), { ...progress });
  });
  fc.assert(property, { seed: 3 });
});

test("five years of dailies fit a chat message", () => {
  const random = seededRandom(1);
  const days = Array.from({ length: 1826 }, (_, day) => addDays("2026-01-01", day));
  const solved = [...LADDER_IDS, ...days].filter(() => random() < 0.9);
  const progress = Object.fromEntries(solved.map((id) => [id, random() < 0.5 ? STAR : TICK]));
  assert.ok(writeProgress(progress).length < 650);
  assert.deepEqual(readProgress(writeProgress(progress)), progress);
});

test("a link that is cut or changed anywhere is refused aloud, and a wrapped one is read", () => {
  const text = writeProgress(SOME);
  for (let at = 0; at < text.length; at++) {
    const other = text[at] === "b" ? "c" : "b";
    for (const rest of ["", text.slice(at + 1), other + text.slice(at + 1)]) {
      const tab = openTab(`#progress=${text.slice(0, at)}${rest}`);
      assert.equal(tab.screen().offered, null);
      assert.match(tab.state.linkProblems.join(), /cut off or changed/);
    }
  }
  const broken = (gap) => text.slice(0, 9) + gap + text.slice(9);
  for (const written of [text.toUpperCase(), `${text}).`, broken("%0D%0A"), broken("%20")]) {
    assert.deepEqual(openTab(`#progress=${written}`).screen().offered, SOME, written);
  }
});

test("a pasted link is found among the words of a message", () => {
  const link = `https://site.example/?#progress=${writeProgress(SOME)}`;
  const pastes = [
    `Here it is: ${link}. Sent from my phone`,
    `<${link.replace("#", "%23")}>`,
    `https://scanner.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
    `https://scanner.example/v3/__${link.replace("#", "*")}__;Iw!!Ab-c$`,
    `> ${link.slice(0, 45)} > ${link.slice(45)}`,
  ];
  for (const text of pastes)
    assert.deepEqual(readPastedProgress(text), { progress: SOME, problem: null }, text);
});

test("every link of a paste counts, in any order, and a damaged one is reported", () => {
  const [older, newer] = [{ 1: TICK, 7: STAR }, SOME].map(
    (progress) => `https://site.example/?#progress=${writeProgress(progress)}`,
  );
  for (const text of [`${older} and now ${newer}`, `${newer}\n${older}`, older + newer]) {
    assert.deepEqual(readPastedProgress(text), { progress: { ...SOME, 7: STAR }, problem: null });
  }
  const { progress, problem } = readPastedProgress(`${older.slice(0, -3)} ${newer}`);
  assert.deepEqual(progress, SOME);
  assert.equal(problem, "damaged");
  assert.equal(readPastedProgress("hello").problem, "notALink");
  assert.deepEqual(readPastedProgress(writeProgress(SOME)).progress, SOME);
});

test("a link of up to 6,000 characters is read, and a longer one is refused with the limit", () => {
  const withDays = (length) =>
    Object.fromEntries(Array.from({ length }, (_, day) => [addDays("2026-01-01", day), STAR]));
  const longest = writeProgress(withDays(17_910));
  assert.equal(longest.length, 6000);
  assert.equal(Object.keys(readProgress(longest)).length, 17_910);
  for (const text of [writeProgress(withDays(17_911)), "a-,".repeat(100_000)]) {
    const tab = openTab(`#progress=${text}`);
    assert.equal(tab.screen().offered, null);
    assert.match(tab.state.linkProblems.join(), /too long.* 6,000 characters/);
  }
});

test("junk is refused after reading each character at most once for its checksum", (t) => {
  for (const junk of ["a-,".repeat(1000), `a${"-20260101a".repeat(300)}`]) {
    const reads = t.mock.method(String.prototype, "charCodeAt").mock;
    const progress = readProgress(junk);
    reads.restore();
    assert.equal(progress, null);
    assert.ok(reads.callCount() <= junk.length);
  }
});

test("opening one asks first, and only ever adds", () => {
  const mine = { 1: TICK, 2: STAR, 3: STAR, 42: { moves: "1:2", helped: 1 } };
  const tab = openTab("", storageWith("puzzles", mine));
  tab.paste(`#progress=${writeProgress(SOME)}`).reload();
  assert.deepEqual(tab.records.all(PUZZLE_RECORD), mine);
  tab.act({ type: "addOffered" });
  assert.deepEqual(tab.records.all(PUZZLE_RECORD), {
    ...SOME,
    2: STAR,
    3: STAR,
    42: { moves: "1:2", ...STAR, replayHelped: 1 },
  });
});

// Each language's files against the English ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  Contents,
  getArea,
  LANGUAGES_FOLDER,
  listLanguages,
  packLanguage,
  readMessages,
} from "../../scripts/messages.js";
import { parseWhole } from "../../www/game/numbers.ts";
import { getLetter } from "../../www/game/rules.ts";
import { formatNumber } from "../../www/words/format.ts";
import { setLanguage } from "../../www/words/language.ts";
import { formatMessage } from "../../www/words/say.ts";

const ENGLISH = readMessages("en");
const PLURAL_KEY = /^(\d+|zero|one|two|few|many|other)$/;

const sortUnique = (items) => [...new Set(items)].sort();
const readGuide = (tag) => readFileSync(join(LANGUAGES_FOLDER, tag, "teach.html"), "utf8");
const findAll = (text, pattern) =>
  [...text.matchAll(pattern)].map(([, found]) => found.replace(/[ \n]+/g, " "));

/** "10,000", "10.000" and "10 000" are one number. */
const listNumbers = (text) =>
  sortUnique(text.replace(/(?<=\d)[,.\u202f\u00a0](?=\d{3}\b)/g, "").match(/\d+/g) ?? []);

/** What must be the same in every language. A plural may be dropped, but no other case. */
function outline(message, messages) {
  const { shown, selectors, tags, texts, references } = new Contents(message, messages);
  const cases = [...selectors].flatMap(([name, keys]) =>
    keys.filter((key) => !PLURAL_KEY.test(key)).map((key) => `${name}: ${key}`),
  );
  return {
    variables: sortUnique(shown),
    cases: sortUnique(cases),
    tags: sortUnique(tags),
    letters: sortUnique(references).filter((id) => id.endsWith("-letter")),
    numbers: listNumbers(texts.join(" | ")),
  };
}

/** The messages that are a fixed text, such as a button's, as `[id, text]`. */
function listLabels(tag) {
  setLanguage(packLanguage(tag));
  return [...ENGLISH].flatMap(([id, message]) => {
    const { shown, selectors } = new Contents(message, ENGLISH);
    return shown.size + selectors.size === 0 ? [[id, formatMessage(id)]] : [];
  });
}

test("the English guide names only controls that the page has", () => {
  const labels = listLabels("en").map(([, text]) => text);
  const named = findAll(readGuide("en"), /<b>(.*?)<\/b>/gs);
  assert.ok(named.length > 10);
  assert.deepEqual(
    named.filter((name) => !labels.includes(name)),
    [],
  );
});

for (const tag of listLanguages()) {
  test(`${tag}: the two letters differ, and a number that the page writes can be typed back`, () => {
    setLanguage(packLanguage(tag));
    assert.match(getLetter(true) + getLetter(false), /^(\p{L})(?!\1)\p{L}$/u);
    for (const n of [9999, 12_000, 720_720, 2 ** 53 - 1]) {
      assert.deepEqual(parseWhole(formatNumber(n), "start", n), { value: n });
    }
  });
}

for (const tag of listLanguages().slice(1)) {
  const messages = readMessages(tag);

  test(`${tag}: it has every message, and no other`, () => {
    assert.deepEqual(sortUnique(messages.keys()), sortUnique(ENGLISH.keys()));
  });

  test(`${tag}: each message keeps its variables, cases, markup and numbers`, () => {
    const faults = [];
    for (const [id, message] of messages) {
      if (!ENGLISH.has(id)) continue;
      const [own, english] = [outline(message, messages), outline(ENGLISH.get(id), ENGLISH)];
      // The rules "No ones" are often best named with a digit.
      if (/no-ones$|codeforces-table/.test(id)) own.numbers = own.numbers.filter((n) => n !== "1");
      for (const part of Object.keys(own).filter((key) => `${own[key]}` !== `${english[key]}`)) {
        faults.push(`${id} has the ${part} [${own[part]}], and English has [${english[part]}]`);
      }
      const given = new Contents(ENGLISH.get(id), ENGLISH);
      const { selectors, references } = new Contents(message, messages);
      for (const name of selectors.keys()) {
        if (!given.shown.has(name) && !given.selectors.has(name))
          faults.push(`${id} has no $${name}`);
      }
      for (const other of references) {
        const isLoaded = messages.has(other) && [getArea(id), "game"].includes(getArea(other));
        if (!isLoaded) faults.push(`${id} cannot refer to ${other}`);
      }
    }
    assert.deepEqual(faults, []);
  });

  test(`${tag}: the guide has the English guide's links and numbers`, () => {
    const [own, english] = [readGuide(tag), readGuide("en")];
    const listLinks = (html) => findAll(html, /(?:href|src)="(.*?)"/g).sort();
    assert.deepEqual(listLinks(own), listLinks(english));
    assert.deepEqual(listNumbers(own), listNumbers(english));
    assert.match(own, new RegExp(`<html lang="${tag}">.*<!-- languages -->`, "s"));
  });

  test(`${tag}: the guide names the same controls, as this language's page does`, () => {
    const [english, labels] = [listLabels("en"), new Map(listLabels(tag))];
    const named = findAll(readGuide(tag), /<b>(.*?)<\/b>/gs);
    // Two controls may share an English name. Either one's translation will do.
    const translate = (name) =>
      english.flatMap(([id, text]) => (text === name ? labels.get(id) : []));
    const expected = findAll(readGuide("en"), /<b>(.*?)<\/b>/gs).map(translate);
    assert.deepEqual(
      named.filter((name) => !expected.flat().includes(name)),
      [],
    );
    assert.deepEqual(
      expected.filter((names) => !names.some((name) => named.includes(name))),
      [],
    );
  });
}

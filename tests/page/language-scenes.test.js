// Every scene, once in each language and once in a pseudo-language that is a third longer.
import assert from "node:assert/strict";
import { listLanguages } from "../../scripts/messages.js";
import { waitForNextTask } from "../../www/controls/next-task.ts";
import {
  chooseLanguage,
  listSplitWords,
  listUnpaddedWords,
  servePseudoLanguage,
} from "../support/languages.js";
import { pageTest } from "../support/page.js";
import { DIALOGS, SCENES } from "../support/scenes/index.js";
import { useWindow } from "../support/sight.js";
import { textLayoutFaults } from "../support/text-layout.js";

/** The pseudo-language takes this one's place. Its dates and lists have no Latin letters. */
const PSEUDO = "zh-Hans";
/** Programming languages, other sites, and the pupils in the scenes. */
const NAMES = /^(JavaScript|Python|Java|Codeforces|Project|Euler|Zoë|Müller|Lüdenscheidt|Sam|Al)$/;

const SMALL = { width: 320, height: 640, text: 1 };
const LARGE_TEXT = { width: 320, height: 720, text: 2 };

async function findLayoutFaults(user, window) {
  await useWindow(user, window);
  await user.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await user.page.evaluate(waitForNextTask);
  const isTooWide = await user.page.evaluate(
    () => document.documentElement.scrollWidth > innerWidth,
  );
  const faults = await user.page.evaluate(textLayoutFaults);
  // Large text on a small phone leaves no room for a long word anywhere.
  if (window.text === 1) faults.push(...(await user.page.evaluate(listSplitWords)));
  return [...faults, ...(isTooWide ? ["it scrolls sideways"] : [])].map(
    (fault) => `${window.text * 100}%: ${fault}`,
  );
}

for (const [name, reach] of Object.entries({ ...SCENES, ...DIALOGS })) {
  const options = { realTime: true, reducedMotion: "reduce" };

  pageTest(
    `${name}: every word comes from a message, and longer words fit`,
    async (user) => {
      await servePseudoLanguage(user.page, PSEUDO);
      await reach(user);
      await chooseLanguage(user.page, PSEUDO);
      assert.deepEqual(await findLayoutFaults(user, SMALL), []);
      const missed = await listUnpaddedWords(user.page);
      assert.deepEqual(
        missed.filter((word) => !NAMES.test(word)),
        [],
      );
    },
    options,
  );

  pageTest(
    `${name}: each language fits a small phone, with large text too`,
    async (user) => {
      await reach(user);
      const faults = [];
      for (const window of [SMALL, LARGE_TEXT]) {
        for (const tag of listLanguages().slice(1)) {
          await chooseLanguage(user.page, tag);
          faults.push(...(await findLayoutFaults(user, window)).map((fault) => `${tag}, ${fault}`));
        }
      }
      assert.deepEqual(faults, []);
    },
    options,
  );
}

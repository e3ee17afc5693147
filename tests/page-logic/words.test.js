// How a message becomes text, and how mistakes with messages are found.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { h } from "preact";
import { findWordMistakes } from "../../scripts/check-words.js";
import { packLanguage, readMessages } from "../../scripts/messages.js";
import { npm, root } from "../../scripts/shell.js";
import { formatLongDate, joinSentences } from "../../www/words/format.ts";
import { getLanguage, matchTag, setLanguage } from "../../www/words/language.ts";
import { sayWithMarkup } from "../../www/words/markup.tsx";
import { say } from "../../www/words/say.ts";

function speak(t, language) {
  const before = getLanguage();
  t.after(() => setLanguage(before));
  setLanguage(language);
}

function writeFolder(t, files) {
  const folder = mkdtempSync(join(root, "target", "words-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

test("numbers, lists and dates are written as the language writes them", (t) => {
  const written = {
    en: "720,720 | 4, 1443 and 12,000 | 25 December 2026",
    de: "720.720 | 4, 1443 und 12.000 | 25. Dezember 2026",
    fr: "720\u202f720 | 4, 1443 et 12\u202f000 | 25 décembre 2026",
    "zh-Hans": "720,720 | 4、1443和12,000 | 2026年12月25日",
  };
  speak(t, getLanguage());
  for (const [tag, text] of Object.entries(written)) {
    setLanguage({ tag, pack: { a: "a-all = { $n } | { $list } | { $date }" } });
    const date = formatLongDate("2026-12-25");
    assert.equal(say("a-all", { n: 720720, list: [4, 1443, 12000], date }), text);
  }
});

test("a number chooses the language's own plural", (t) => {
  const a = "a-moves = { $n ->\n [one] { $n } coup\n *[other] { $n } coups\n}";
  speak(t, { tag: "fr", pack: { a } });
  assert.deepEqual(
    [0, 1, 2].map((n) => say("a-moves", { n })),
    ["0 coup", "1 coup", "2 coups"],
  );
});

test("an area is not parsed until one of its messages is needed", (t) => {
  const read = [];
  const files = { game: "game-w = W", a: "a-x = { game-w }!", b: "b-x = B" };
  const pack = new Proxy(files, { get: (_, area) => read.push(area) && files[area] });
  speak(t, { tag: "en", pack });
  assert.deepEqual([say("a-x"), say("a-x"), read], ["W!", "W!", ["game", "a"]]);
});

test("a message that a translation lacks is said in English", (t) => {
  const folder = writeFolder(t, { "controls.ftl": "controls-close = Cerrar" });
  speak(t, packLanguage("es", undefined, readMessages("es", folder)));
  assert.deepEqual([say("controls-close"), say("controls-cancel")], ["Cerrar", "Cancel"]);
});

test("markup goes where the sentence puts it, and a user's text stays text", (t) => {
  speak(t, { tag: "en", pack: { a: "a-x = 1 < 2, <link>go</link> <b>on</b>, { $name }." } });
  const name = h("bdi", null, "<b>Al</b>");
  const { children } = sayWithMarkup("a-x", { name, link: (text) => h("a", null, text) }).props;
  const shown = children.map((part) =>
    part.type ? `[${part.type} ${part.props.children}]` : part,
  );
  assert.equal(shown.join(""), "1 < 2, [a go] [b on], [bdi <b>Al</b>].");
});

test("sentences are joined with a space, except after a Chinese full stop", () => {
  assert.equal(joinSentences("One.", false, "", "Two!"), "One. Two!");
  assert.equal(joinSentences("一。", "二！", "3 胜。"), "一。二！3 胜。");
});

test("a tag finds its own language first, then another of its family", () => {
  const tags = ["en", "es", "pt-BR", "pt-PT", "zh-Hans"];
  const found = { "es-419": "es", PT_pt: "pt-PT", pt: "pt-BR", "zh-CN": "zh-Hans", "EN-us": "en" };
  for (const [wanted, tag] of Object.entries(found)) assert.equal(matchTag(wanted, tags), tag);
  for (const wanted of ["", "est", "xx-es", "*"]) assert.equal(matchTag(wanted, tags), undefined);
});

test("a file with a slip of syntax, a repeated id or a stray id is refused by name", (t) => {
  const faults = {
    "play-a = { $n": /es\/play\.ftl: Expected/,
    "play-a = x\nplay-a = y": /play-a is there twice/,
    "table-a = x": /table-a must begin with play-/,
  };
  for (const [text, message] of Object.entries(faults)) {
    assert.throws(() => readMessages("es", writeFolder(t, { "play.ftl": text })), message);
  }
});

test("the linter finds unused and unloaded messages, and English in a view", (t) => {
  const www = writeFolder(t, {
    "languages/en/play.ftl":
      "play-used = { play-inner } { table-far }\nplay-inner = a\nplay-idle = b",
    "languages/en/table.ftl": "table-far = c",
    "board/view.tsx": `
      const fine = <p class="row spread" role="alert">{say("play-used")} − {key === "Enter"}</p>;
      const text = <p>undo</p>;
      const name = <input aria-label={on ? "on" : say(id)} />;
      const spliced = \`\${name} has won\`;
      // Not prose: a header of the CSV.
      const header = "first try";`,
  });
  assert.deepEqual(
    findWordMistakes(www).map((line) => line.replace("\\", "/")),
    [
      "play-used refers to table-far, which is neither in its file nor in game.ftl",
      "board/view.tsx: the elements do not load play-used",
      "board/view.tsx:3: English in code: undo",
      "board/view.tsx:4: English in code: on",
      "board/view.tsx:5: English in code: has won",
      "nothing uses play-idle",
    ],
  );
});

test("tsc refuses a missing message, and a missing, misspelt or mistyped variable", (t) => {
  const calls = [
    'say("game-whole-pile", { n: 4 });',
    'say("game-no-such-message");',
    'say("game-whole-pile");',
    'say("game-whole-pile", { m: 4 });',
    'say("game-ending", { misere: "maybe" });',
    'say("game-cannot-start", { source: "letter" });',
  ];
  const folder = writeFolder(t, {
    "calls.ts": `import { say } from "../../www/words/say.ts"; ${calls.join("\n")}`,
    "tsconfig.json": '{ "extends": "../../tsconfig.json", "include": ["calls.ts"] }',
  });
  const { stdout } = spawnSync(...npm("exec", "--", "tsc", "--project", folder), { cwd: root });
  assert.deepEqual(String(stdout).match(/(?<=calls\.ts\()\d+/g), ["2", "3", "4", "5", "6"]);
});

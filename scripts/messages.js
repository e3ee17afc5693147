// Reads the Fluent files in www/languages/.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Message, parse, Resource, serialize, Visitor } from "@fluent/syntax";
import { root, Stop } from "./shell.js";

export const LANGUAGES_FOLDER = join(root, "www", "languages");

/** The areas of www/ that the elements are made of. */
export const ELEMENT_AREAS = ["board", "controls", "elements", "explainer", "game", "table"];

/** English is first. */
export function listLanguages() {
  const entries = readdirSync(LANGUAGES_FOLDER, { withFileTypes: true });
  const tags = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return [...new Set(["en", ...tags.sort()])];
}

/** @param {string} id such as "play-new-game" */
export const getArea = (id) => id.replace(/-.*/, "");

/**
 * A language's messages by id. It stops at one that is misspelt, repeated or in the wrong file.
 * @param {string} tag
 */
export function readMessages(tag, folder = join(LANGUAGES_FOLDER, tag)) {
  /** @type {Map<string, Message>} */
  const messages = new Map();
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".ftl"))) {
    const area = basename(file, ".ftl");
    const refuse = (/** @type {string} */ fault) => new Stop(`${tag}/${file}: ${fault}`);
    for (const entry of parse(readFileSync(join(folder, file), "utf8"), {}).body) {
      if (entry.type === "Junk") throw refuse(`${entry.annotations[0]?.message}\n${entry.content}`);
      if (entry.type === "Term") throw refuse(`write -${entry.id.name} as a message, not a term`);
      if (entry.type !== "Message") continue;
      const id = entry.id.name;
      if (getArea(id) !== area) throw refuse(`${id} must begin with ${area}-`);
      if (messages.has(id)) throw refuse(`${id} is there twice`);
      messages.set(id, entry);
    }
  }
  return messages;
}

/**
 * What the page loads for a language: the Fluent text of each area, without comments. English
 * stands in for any message that the language lacks.
 * @param {string} tag
 * @param {string[]} [areas] all of them, if left out
 * @returns {import("../www/words/language.ts").Language}
 */
export function packLanguage(tag, areas, own = readMessages(tag)) {
  /** @type {Record<string, string>} */
  const pack = {};
  for (const [id, english] of readMessages("en")) {
    const area = getArea(id);
    if (areas && !areas.includes(area)) continue;
    const { id: name, value } = own.get(id) ?? english;
    pack[area] = (pack[area] ?? "") + serialize(new Resource([new Message(name, value)]), {});
  }
  return { tag, pack };
}

/** Collects what a message is made of. */
export class Contents extends Visitor {
  /** The variables that it writes out. @type {Set<string>} */
  shown = new Set();
  /** The variables that choose between sentences, each with its keys. @type {Map<string, string[]>} */
  selectors = new Map();
  /** The messages that it refers to. @type {Set<string>} */
  references = new Set();
  /** Its own words. @type {string[]} */
  texts = [];

  /**
   * @param {Message} message
   * @param {Map<string, Message>} messages in which references are followed
   */
  constructor(message, messages) {
    super();
    this.messages = messages;
    if (message.value) this.visit(message.value);
  }

  /** Such as "link", for `<link>…</link>`. */
  get tags() {
    return new Set(this.texts.join(" ").match(/(?<=<)\w+(?=>)/g));
  }

  /** @param {import("@fluent/syntax").TextElement} element */
  visitTextElement({ value }) {
    this.texts.push(value);
  }

  /** @param {import("@fluent/syntax").VariableReference} variable */
  visitVariableReference({ id }) {
    this.shown.add(id.name);
  }

  /** @param {import("@fluent/syntax").MessageReference} reference */
  visitMessageReference({ id }) {
    if (this.references.has(id.name)) return;
    this.references.add(id.name);
    const value = this.messages.get(id.name)?.value;
    if (value) this.visit(value);
  }

  /** @param {import("@fluent/syntax").SelectExpression} choice */
  visitSelectExpression({ selector, variants }) {
    if (selector.type === "VariableReference") {
      const keys = variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
      const { name } = selector.id;
      this.selectors.set(name, [...new Set([...(this.selectors.get(name) ?? []), ...keys])]);
    }
    for (const { value } of variants) this.visit(value);
  }
}

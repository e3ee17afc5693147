// Completes embed.html: the markup of each example, and a reference from the elements' manifest.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listLanguages } from "./messages.js";
import { root } from "./shell.js";

/** @typedef {{ name: string, description: string, default?: string }} Entry */
/** @typedef {Entry & { attribute?: string, kind: string, parameters?: Entry[] }} Member */

/** @param {string} text */
const escapeHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {string} text with code between backticks */
const toHtml = (text) => escapeHtml(text).replace(/`(.+?)`/g, '<code translate="no">$1</code>');

/** @type {(title: string, entries: Entry[]) => string} */
function writeCard(title, entries) {
  const items = entries.map(({ name, description, default: usual }) => {
    const text = usual ? `${description} The default is \`${usual}\`.` : description;
    return `<dt>${toHtml(`\`${name}\``)}</dt><dd>${toHtml(text)}</dd>`;
  });
  return `<section class="card"><h3>${toHtml(title)}</h3><dl>${items.join("")}</dl></section>`;
}

/** @param {Member} member */
function addParameters({ kind, name, description, parameters = [] }) {
  const list = kind === "method" ? `(${parameters.map((each) => each.name).join(", ")})` : "";
  return { name: name + list, description };
}

/** @param {string} html */
export function completeEmbedPage(html) {
  const manifest = JSON.parse(readFileSync(join(root, "pkg", "custom-elements.json"), "utf8"));
  const [board, table] = manifest.modules[0].declarations;
  /** @type {Member[]} */
  const members = board.members;
  const [again] = board.cssParts;
  /** @type {Record<string, string>} */
  const cards = {
    languages: listLanguages()
      .slice(1)
      .map(
        (tag) =>
          `<a class="link" href="elements.${tag}.global.js" download>elements.${tag}.global.js</a>`,
      )
      .join(""),
    attributes:
      writeCard("`<divisor-board>`", board.attributes) +
      writeCard("`<divisor-table>`", table.attributes),
    styling: writeCard("CSS properties and parts", [
      ...board.cssProperties,
      { ...again, name: `::part(${again.name})` },
    ]),
    scripting: writeCard("A board's properties, methods and events", [
      ...members.filter(({ attribute }) => !attribute).map(addParameters),
      ...board.events,
    ]),
  };
  return html
    .replace(/<div class="example stack close">\n( *)(.*?)\s*<\/div>/gs, (live, indent, markup) => {
      const text = escapeHtml(markup.replaceAll(`\n${indent}`, "\n"));
      return `<pre translate="no"><code>${text}</code></pre>${live}`;
    })
    .replace(/<!-- (\w+) -->/g, (comment, name) => cards[name] ?? comment);
}

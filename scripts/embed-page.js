// What the build adds to embed.html.
import { declared } from "./describe-elements.js";

const { ATTRIBUTES, CSS_PROPERTIES, ELEMENTS } = declared;

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @param {string} text with code between backticks */
const prose = (text) => escaped(text).replace(/`(.+?)`/g, '<code translate="no">$1</code>');

/**
 * @param {string} title
 * @param {string[][]} entries each a name and what it does
 */
function section(title, entries) {
  const items = entries.map(
    ([name, about = ""]) => `<dt>${prose(`\`${name}\``)}</dt><dd>${prose(about)}</dd>`,
  );
  return `<section class="card"><h3>${prose(title)}</h3><dl>${items.join("")}</dl></section>`;
}

/** @param {keyof typeof ATTRIBUTES} name */
function attributeEntry(name) {
  const { about, words, default: usual } = ATTRIBUTES[name];
  const choices = words && `One of \`${words.join("`, `")}\`.`;
  const sentences = [about, choices, usual && `The default is \`${usual}\`.`];
  return [name, sentences.filter(Boolean).join(" ")];
}

const REFERENCE = {
  attributes: ELEMENTS.map(({ tag, attributes }) =>
    section(`\`<${tag}>\``, attributes.map(attributeEntry)),
  ).join(""),
  styling: section("CSS properties and parts", [
    ...Object.entries(CSS_PROPERTIES),
    ...ELEMENTS.flatMap(({ cssParts }) => cssParts).map(({ name, description }) => [
      `::part(${name})`,
      description,
    ]),
  ]),
  scripting: section(
    "A board's properties, methods and events",
    ELEMENTS.flatMap(({ fields, methods, events }) => [
      ...fields,
      ...methods.map(({ name, parameters, about }) => ({
        name: `${name}(${parameters.map((each) => each.name).join(", ")})`,
        about,
      })),
      ...events,
    ]).map(({ name, about }) => [name, about]),
  ),
};

/**
 * Prints beside each live example its markup, so that the two cannot differ, and fills in the
 * reference of what that markup can say.
 * @param {string} html
 */
export function withMarkupShown(html) {
  const shown = html.replace(
    /<div class="example stack close">\n( *)(.*?)\s*<\/div>/gs,
    (live, indent, markup) => {
      const text = escaped(markup.replaceAll(`\n${indent}`, "\n"));
      return `<pre translate="no"><code>${text}</code></pre>${live}`;
    },
  );
  return Object.entries(REFERENCE).reduce(
    (page, [name, text]) => page.replace(`<!-- ${name} -->`, () => text),
    shown,
  );
}

// elements-interface.ts → the elements' types and their manifest. The usual analyser reads
// hand-written accessors and comments, which would be a second declaration.
import { readFileSync } from "node:fs";
import { tsImport } from "tsx/esm/api";

/** @type {typeof import("./elements-interface.ts")} */
export const declared = await tsImport("./elements-interface.ts", import.meta.url);
const { ATTRIBUTES, CSS_PROPERTIES, ELEMENTS, FLAGS, propertiesFor } = declared;
/** @typedef {(typeof ELEMENTS)[number]} Declaration */

/** @param {import("./elements-interface.ts").AttributeName} name */
function attributeOf(name) {
  const { words, ...rest } = ATTRIBUTES[name];
  const isFlag = FLAGS.includes(name);
  const type = isFlag ? "boolean" : (words?.map((word) => `"${word}"`).join(" | ") ?? "string");
  return { ...rest, name, type, propertyType: isFlag ? type : `${type} | null` };
}

/**
 * The properties that stand for attributes.
 * @param {Declaration} element
 */
function propertiesOf({ attributes }) {
  return propertiesFor(attributes).map(([property, name]) => ({ ...attributeOf(name), property }));
}

/** @param {Declaration} element */
function interfaceOf(element) {
  const members = [
    ...propertiesOf(element).flatMap(({ property, propertyType, takes, about, default: usual }) => [
      `/** ${about}${usual ? ` The default is \`${usual}\`.` : ""} */`,
      ...(takes
        ? [
            `get ${property}(): ${propertyType};`,
            `set ${property}(value: ${takes} | ${propertyType} | undefined);`,
          ]
        : [`${property}: ${propertyType};`]),
    ]),
    ...element.fields.flatMap(({ name, type, about }) => [
      `/** ${about} */`,
      `readonly ${name}: ${type};`,
    ]),
    ...element.methods.flatMap(({ name, parameters, about }) => [
      `/** ${about} */`,
      `${name}(${parameters.map((each) => `${each.name}: ${each.type}`).join(", ")}): void;`,
    ]),
  ];
  return `/** \`<${element.tag}>\`: ${element.about} Setting a property to null removes its attribute. */
export interface ${element.name} extends HTMLElement {
  ${members.join("\n  ")}
}
`;
}

/** details.d.ts, with the type that it imports written in place. */
function details() {
  /** @param {string} file */
  const read = (file) => readFileSync(new URL(`../www/${file}`, import.meta.url), "utf8");
  const [player = ""] = /^(\/\*\*.*\n)?export type Player .*/m.exec(read("game/players.ts")) ?? [];
  return read("elements/details.d.ts").replace(/^import .*/, player);
}

/** The text of elements.d.cts. */
export function types() {
  const events = ELEMENTS.flatMap((element) => element.events).flatMap(
    ({ name, detail, about }) => [`/** ${about} */`, `"${name}": CustomEvent<${detail}>;`],
  );
  return `${details()}
${ELEMENTS.map(interfaceOf).join("\n")}
declare global {
  interface HTMLElementTagNameMap {
    ${ELEMENTS.map(({ tag, name }) => `"${tag}": ${name};`).join("\n    ")}
  }

  // They bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap {
    ${events.join("\n    ")}
  }
}
`;
}

/**
 * No attribute takes an array here, since React leaves one out when it renders on a server.
 * @param {Declaration} element
 */
function reactTagOf({ tag, name, about, attributes, events }) {
  const props = [
    ...attributes
      .map(attributeOf)
      .flatMap((each) => [
        `/** ${each.about} */`,
        `${each.name}?: ${each.takes?.startsWith("number") ? "number | " : ""}${each.type} | null | undefined;`,
      ]),
    ...events.flatMap((each) => [
      `/** ${each.about} React does not attach this when it hydrates. */`,
      `"on${each.name}"?: ((event: CustomEvent<Elements.${each.detail}>) => void) | undefined;`,
    ]),
  ];
  return `/** ${about} */
      "${tag}": DetailedHTMLProps<HTMLAttributes<Elements.${name}>, Elements.${name}> & {
        ${props.join("\n        ")}
      };`;
}

/** The text of react.d.cts. */
export function reactTypes() {
  return `import type {} from "react";
import type * as Elements from "./elements.cjs";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      ${ELEMENTS.map(reactTagOf).join("\n      ")}
    }
  }
}
`;
}

/** @param {Declaration} element */
function manifestEntryOf(element) {
  /** @type {(name: string, description: string, text: string) => object} */
  const typed = (name, description, text) => ({ name, description, type: { text } });
  return {
    kind: "class",
    name: element.name,
    tagName: element.tag,
    customElement: true,
    summary: element.about,
    attributes: element.attributes.map(attributeOf).map((each) => ({
      ...typed(each.name, each.about, each.type),
      default: each.default,
      fieldName: each.name,
    })),
    members: [
      ...propertiesOf(element).map(({ property, about, propertyType, name }) => ({
        kind: "field",
        ...typed(property, about, propertyType),
        attribute: name,
        reflects: true,
      })),
      ...element.fields.map(({ name, about, type }) => ({
        kind: "field",
        ...typed(name, about, type),
        readonly: true,
      })),
      ...element.methods.map(({ name, about, parameters }) => ({
        kind: "method",
        name,
        description: about,
        parameters: parameters.map((each) => ({ name: each.name, type: { text: each.type } })),
      })),
    ],
    events: element.events.map(({ name, about, detail }) =>
      typed(name, about, `CustomEvent<${detail}>`),
    ),
    cssParts: element.cssParts,
    cssProperties: Object.entries(CSS_PROPERTIES).map(([name, description]) => ({
      name,
      description,
    })),
  };
}

/** The content of custom-elements.json. */
export function manifest() {
  const exports = ELEMENTS.map(({ tag, name }) => ({
    kind: "custom-element-definition",
    name: tag,
    declaration: { name },
  }));
  const declarations = ELEMENTS.map(manifestEntryOf);
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "pkg/elements.js", declarations, exports }],
  };
}

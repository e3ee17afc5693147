import { type ComponentChild, h, isValidElement, type VNode } from "preact";
import type { Tags } from "./messages.d.ts";
import { formatMessage, type MessageId, type Variables } from "./say.ts";

type Draw = (text: string) => ComponentChild;

type Parts<Id extends MessageId> = {
  [Name in keyof Variables<Id>]: Variables<Id>[Name] | VNode;
} & (Id extends keyof Tags ? Record<Tags[Id], Draw> : unknown);

/**
 * Says a message that has markup in it. `<b>` and `<code>` need no help. For any other tag, such as
 * `<link>`, pass a function of that name. A variable may be an element, such as a name in `<bdi>`.
 */
export function sayWithMarkup<Id extends MessageId>(id: Id, parts: Parts<Id>): VNode {
  const byName = parts as Record<string, unknown>;
  const variables = Object.entries(byName).map(([name, part]) => [
    name,
    isValidElement(part) ? `<${name}></${name}>` : part,
  ]);
  const text = formatMessage(id, Object.fromEntries(variables));
  const pieces = [...text.matchAll(/<(\w+)>(.*?)<\/\1>|.[^<]*/gs)].map(([plain, tag, inner]) => {
    if (!tag) return plain;
    if (tag === "b" || tag === "code") return h(tag, { translate: tag === "b" }, inner);
    const part = byName[tag];
    return typeof part === "function" ? part(inner) : part;
  });
  // A new text gets a new span, for the reason given in controls/translatable.ts.
  return <span key={text}>{pieces}</span>;
}

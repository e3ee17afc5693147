// Gives a message of www/languages/ in the current language. docs/architecture.md says how to add one.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import { formatList, formatNumber } from "./format.ts";
import { getLanguage, type Language } from "./language.ts";
import type { Messages } from "./messages.d.ts";

export type MessageId = keyof Messages;

/** A list is joined with "and". A boolean selects `[yes]` or `[no]`. */
export type Variable = string | number | boolean | readonly (string | number)[];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The variables that a message needs. If `Id` may be one of several messages, those of them all. */
export type Variables<Id extends MessageId> = Intersection<Messages[Id]>;

/** Chooses a plural as any number does, and is written as the page writes numbers. */
class WholeNumber extends FluentNumber {
  override toString(): string {
    return formatNumber(this.value);
  }
}

function toFluent(value: Variable): FluentVariable {
  if (typeof value === "number") return new WholeNumber(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? formatList(value) : (value as string);
}

const bundles = new WeakMap<Language, FluentBundle>();

/** Parsing every area at once would block a cheap phone, so each is parsed when first needed. */
function getBundleWith(id: string): FluentBundle {
  const language = getLanguage();
  const parse = (area = "") => new FluentResource(language.pack[area] ?? "");
  let bundle = bundles.get(language);
  if (!bundle) {
    bundle = new FluentBundle(language.tag, { useIsolating: false });
    // Any message may refer to one of these, such as the letter for a win.
    bundle.addResource(parse("game"));
    bundles.set(language, bundle);
  }
  if (!bundle.hasMessage(id)) bundle.addResource(parse(id.split("-")[0]));
  return bundle;
}

/** Like `say`, without the check of types. */
export function formatMessage(id: string, variables: object = {}): string {
  const bundle = getBundleWith(id);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`No message is called ${id}`);
  const values = Object.entries(variables).map(([name, value]) => [name, toFluent(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(values));
}

export function say<Id extends MessageId>(
  id: Id,
  ...[variables]: keyof Variables<Id> extends never ? [] : [Variables<Id>]
): string {
  return formatMessage(id, variables as object);
}

// English grammar, for the areas whose sentences are not yet in www/languages/.
import { formatNumber, shortenInput } from "../words/format.ts";

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function quoteInput(text: string): string {
  return `“${shortenInput(text)}”`;
}

// Remoteness against n, reduced to what a small plot can draw.
import { numeral } from "./words.ts";

const MOST_BARS = 200;

export interface Bar {
  /** The middle of the positions that it covers. */
  n: number;
  least: number;
  most: number;
}

export function plotOf(remoteness: Uint16Array): { bars: Bar[]; highest: number; summary: string } {
  const last = remoteness.length - 1;
  const span = Math.ceil(last / MOST_BARS);
  const bars: Bar[] = [];
  for (let from = 1; from <= last; from += span) {
    const values = remoteness.subarray(from, from + span);
    const bar = { n: from + (values.length - 1) / 2, least: Infinity, most: 0 };
    for (const value of values) {
      bar.least = Math.min(bar.least, value);
      bar.most = Math.max(bar.most, value);
    }
    bars.push(bar);
  }
  const highest = Math.max(...bars.map((bar) => bar.most));
  const summary =
    `From 1 to ${numeral(last)}, remoteness is highest at ${numeral(remoteness.indexOf(highest, 1))}, where it is ${highest}.` +
    (remoteness[last] === highest ? "" : ` At ${numeral(last)} it is ${remoteness[last]}.`) +
    (span > 1 ? ` Each bar runs from the least to the most among ${numeral(span)} positions.` : "");
  return { bars, highest, summary };
}

/** Round values from 0 up to `max`, in at most `count` steps. */
export function ticks(max: number, count: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(max / count)));
  const step = power * ([1, 2, 5].find((factor) => factor * power * count >= max) ?? 10);
  return Array.from({ length: Math.floor(max / step) + 1 }, (_, index) => index * step);
}

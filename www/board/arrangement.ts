// Where each counter lies when a pile is split into equal parts.
import type { Piles } from "../game/setup.ts";

export const MOST_COUNTERS = 60;
/** More rows than this, one under another, would make the counters too small. */
const MOST_ROWS = 6;
/** The drawing's coordinates. It is scaled to the space that the pile has. */
export const TRAY = { width: 320, height: 84 };
/** Pitch is the distance between neighbouring counters. At this pitch a counter is full size. */
export const LARGEST_PITCH = 28;
/** The gap between two groups, in pitches. */
const GAP = { x: 0.5, y: 0.25 };

export function hasCounters([size = 0, ...others]: Piles): boolean {
  return others.length === 0 && size <= MOST_COUNTERS;
}

/** Rows lie one under another. Groups also lie side by side, so each needs a ring. */
export interface Grouping {
  kind: "rows" | "groups";
  count: number;
}

/** The picture and its caption both follow this. */
export function findGrouping(counters: number, partSize: number): Grouping {
  const count = Math.ceil(counters / partSize);
  return { kind: count > MOST_ROWS ? "groups" : "rows", count };
}

export interface Arrangement {
  pitch: number;
  centres: { x: number; y: number }[];
}

/** Lays the parts out in reading order, with as many abreast as makes the counters largest. */
export function arrangeCounters(counters: number, partSize: number, area = TRAY): Arrangement {
  const { kind, count } = findGrouping(counters, partSize);
  const gap = kind === "groups" ? GAP : { x: 0, y: 0 };
  const options = Array.from({ length: kind === "groups" ? count : 1 }, (_, index) => {
    const abreast = index + 1;
    const width = abreast * (partSize + gap.x) - gap.x;
    const height = Math.ceil(count / abreast) * (1 + gap.y) - gap.y;
    const pitch = Math.min(LARGEST_PITCH, area.width / width, area.height / height);
    return { abreast, width, height, pitch };
  });
  const { abreast, width, height, pitch } = options.reduce((best, option) =>
    option.pitch > best.pitch ? option : best,
  );
  const centres = Array.from({ length: counters }, (_, index) => {
    const part = Math.floor(index / partSize);
    const across = (part % abreast) * (partSize + gap.x) + (index % partSize);
    const down = Math.floor(part / abreast) * (1 + gap.y);
    return {
      x: area.width / 2 + (across + 0.5 - width / 2) * pitch,
      y: area.height / 2 + (down + 0.5 - height / 2) * pitch,
    };
  });
  return { pitch, centres };
}

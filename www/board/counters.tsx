import { say } from "../words/say.ts";
import {
  arrangeCounters,
  findGrouping,
  LARGEST_PITCH,
  MOST_COUNTERS,
  TRAY,
} from "./arrangement.ts";

const USUAL_ROW = 10;

interface Props {
  size: number;
  /** The move that is being pointed at. */
  preview: number | null;
  /** What the last move took from this pile, or 0. */
  taken: number;
}

/** Draws a pile as counters, in parts as large as the previewed move, or else as the last move. */
export function Counters({ size, preview, taken }: Props) {
  // A move from a pile that was too large to draw can be too long for a row.
  const gone = preview === null && taken <= MOST_COUNTERS / 2 ? taken : 0;
  const partSize = preview ?? (gone || Math.min(size, USUAL_ROW));
  const { kind, count } = findGrouping(size, partSize);
  const { pitch, centres } = arrangeCounters(size + gone, partSize);
  const getState = (index: number) =>
    index >= size ? "gone" : index >= size - (preview ?? 0) ? "going" : "";
  const hasRings = preview !== null && kind === "groups";
  const parted = hasRings ? "board-counters-in-groups" : "board-counters-in-rows";

  return (
    <svg
      class="counters"
      role="img"
      aria-label={say(preview ? parted : "board-counters", { n: size, count, subtract: partSize })}
      viewBox={`0 0 ${TRAY.width} ${TRAY.height}`}
    >
      {centres.map(({ x, y }, index) => (
        <g
          key={index}
          class={`counter ${getState(index)}`}
          style={{ transform: `translate(${x}px, ${y}px) scale(${pitch / LARGEST_PITCH})` }}
        >
          {hasRings && index % partSize === 0 && <Ring size={partSize} />}
          <circle r="9" />
          {getState(index) === "going" && <path d="M-4 -4l8 8m0 -8l-8 8" />}
        </g>
      ))}
    </svg>
  );
}

/** Drawn with a group's first counter, round `size` counters. */
function Ring({ size }: { size: number }) {
  const radius = LARGEST_PITCH / 2;
  return (
    <rect x={-radius} y={-radius} width={size * LARGEST_PITCH} height={LARGEST_PITCH} rx={radius} />
  );
}

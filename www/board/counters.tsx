import { useRef } from "preact/hooks";
import { useSize } from "../controls/use-size.ts";
import { counted } from "../game/words.ts";
import { arrange, LARGEST_PITCH } from "./arrangement.ts";

export const MOST_COUNTERS = 60;
const RESTING_ROW = 10;
/** The text size that the drawing's units are pixels at. */
const PLAIN_TEXT = 16;

interface Props {
  size: number;
  /** The move that is being pointed at. */
  preview: number | null;
  /** What the last move took from this pile, or 0. */
  taken: number;
}

/** A pile as counters, in rows the size of the move in view or else of the last move made. */
export function Counters({ size, preview, taken }: Props) {
  const element = useRef<HTMLSpanElement>(null);
  const room = useSize(element);
  const scale = room ? PLAIN_TEXT / room.em : 1;
  const area = { width: (room?.width || 320) * scale, height: (room?.height || 112) * scale };

  const gone = preview === null && size + taken <= MOST_COUNTERS ? taken : 0;
  const rowSize = preview ?? (gone || Math.min(size, RESTING_ROW));
  const { pitch, centres } = arrange(size + gone, rowSize, area);
  const rowStarts = centres.filter((_, index) => index % rowSize === 0 && index < size);
  const stateOf = (index: number) =>
    index >= size ? "gone" : index >= size - (preview ?? 0) ? "going" : "";
  const label =
    counted(size, "counter") +
    (preview ? ` in ${size / preview} rows of ${preview}; one row goes` : "");

  return (
    <span class="counters" ref={element}>
      <svg role="img" aria-label={label} viewBox={`0 0 ${area.width} ${area.height}`}>
        {(preview !== null || gone > 0) &&
          rowStarts.map(({ x, y }) => (
            <rect
              key={`${rowSize} ${x} ${y}`}
              x={x - pitch * 0.46}
              y={y - pitch * 0.46}
              width={pitch * (rowSize - 0.08)}
              height={pitch * 0.92}
              rx={pitch * 0.46}
            />
          ))}
        {/* Drawn afresh once measured, so that the counters do not slide in from a guess. */}
        <g key={area.width * Number(room !== null)}>
          {centres.map(({ x, y }, index) => (
            <g
              key={index}
              class={`counter ${stateOf(index)}`}
              style={{ transform: `translate(${x}px, ${y}px) scale(${pitch / LARGEST_PITCH})` }}
            >
              <circle r="9" />
              <path d="M-4 -4l8 8m0 -8l-8 8" />
            </g>
          ))}
        </g>
      </svg>
    </span>
  );
}
